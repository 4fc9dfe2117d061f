import { WaveformMatcher } from '../signal/waveform-matcher.ts';
import { decibels } from '../signal/decibels.ts';
import { clamp } from '../signal/statistics.ts';
import { HOP, RATE, undefinedFrames } from './grid.ts';

/** Samples compared: one period of a voice at 75 Hz, or of a lower one. */
const SHORTEST_WINDOW = RATE / 75;
/** The cycles at a frame's very centre may be this share longer or shorter than its pitch says. */
const LEEWAY = 0.03;

/** The power that repeats one period later against the power that does not, in dB from −10 to 40 (Boersma 1993). */
export function trackHarmonicity(samples: Float32Array, pitch: Float32Array): Float32Array {
  const harmonicity = undefinedFrames(pitch.length);
  const matcher = new WaveformMatcher(samples);
  for (let frame = 0; frame < pitch.length; frame++) {
    if (Number.isNaN(pitch[frame])) continue;
    const period = RATE / pitch[frame];
    const length = Math.round(Math.max(SHORTEST_WINDOW, period));
    const first = frame * HOP - Math.round((length + period) / 2);
    if (matcher.match(first, length, Math.floor(period * (1 - LEEWAY)), Math.ceil(period * (1 + LEEWAY)))) {
      const periodic = clamp(matcher.similarity, 1 / 11, 0.9999);
      harmonicity[frame] = decibels(periodic / (1 - periodic));
    }
  }
  return harmonicity;
}
