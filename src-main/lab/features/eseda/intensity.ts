import { RATE } from '../../../engine/acoustics/grid.ts';
import { sum } from '../../../engine/signal/statistics.ts';
import type { Track } from '../../../engine/signal/track.ts';
import { PITCH_FLOOR } from './correlators.ts';
import { centredTrack, firstSample, gaussian, meanBetween } from './frames.ts';

/** Pascal. The thesis reads a sample's value as a pressure. */
const HEARING_THRESHOLD = 2e-5;
/** Seconds: long enough that single pitch periods leave no ripple. */
const WINDOW = 6.4 / PITCH_FLOOR;

const weights = gaussian(Math.floor(WINDOW * RATE), 10);
const totalWeight = sum(weights);

/** dB SPL; NaN for digital silence, which has no level. */
export function pressureLevel(power: number): number {
  return power > 0 ? 10 * Math.log10(power / HEARING_THRESHOLD ** 2) : NaN;
}

/** dB SPL. */
export function trackIntensity(samples: Float32Array): Track {
  const track = centredTrack(samples, WINDOW, WINDOW / 8);
  for (let frame = 0; frame < track.values.length; frame++) {
    const first = firstSample(track, frame, weights.length);
    const offset = meanBetween(samples, first, first + weights.length);
    let energy = 0;
    for (let i = 0; i < weights.length; i++) {
      const pressure = samples[first + i] - offset;
      energy += weights[i] * pressure * pressure;
    }
    track.values[frame] = pressureLevel(energy / totalWeight);
  }
  return track;
}
