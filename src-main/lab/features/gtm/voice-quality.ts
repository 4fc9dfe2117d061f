import { HOP, RATE, STEP } from '../../../engine/acoustics/grid.ts';
import type { Pulses, Tracks } from '../../../engine/acoustics/tracks.ts';
import { powerOf } from '../../../engine/signal/decibels.ts';
import { defined, mean } from '../../../engine/signal/statistics.ts';
import { spectrumReader } from '../frame-spectrum.ts';
import { flatness, hammarbergIndex, highToLowRatio, tilt } from '../spectral-shape.ts';

export const PARAMETERS = ['jitter', 'shimmer', 'hammarberg', 'sfm', 'do1000', 'pe1000'] as const;

/** One value for each voiced window; NaN where it holds no run of cycles. */
export type VoiceQuality = Record<(typeof PARAMETERS)[number], number[]>;

/** Seconds. */
const WINDOW = 0.04;
const FRAMES_APART = 0.02 / STEP;
/** Hertz: the top of Hammarberg's bands, which the other measures keep to as well. */
const TOP = 5000;
/** dB below the loud vowels: only there to keep an empty bin finite. */
const DEPTH = 120;

const readSpectrum = spectrumReader(WINDOW);

/** The six parameters of Planet et al. 2009, 3.1. */
export function trackVoiceQuality(
  samples: Float32Array,
  { pitch, pulses, speechLevel }: Tracks,
): VoiceQuality {
  const quality: VoiceQuality = { jitter: [], shimmer: [], hammarberg: [], sfm: [], do1000: [], pe1000: [] };
  const jitters = departures(pulses, pulses.periods);
  const shimmers = departures(pulses, pulses.amplitudes);
  const floor = powerOf(speechLevel - DEPTH);

  for (let frame = 0, first = 0, end = 0; frame < pitch.values.length; frame += FRAMES_APART) {
    if (Number.isNaN(pitch.values[frame])) continue;
    const time = (frame * HOP) / RATE;
    while (pulses.times[first] < time - WINDOW / 2) first++;
    while (pulses.times[end] < time + WINDOW / 2) end++;
    quality.jitter.push(mean(defined(jitters.subarray(first, end))));
    quality.shimmer.push(mean(defined(shimmers.subarray(first, end))));

    const spectrum = readSpectrum(samples, frame * HOP, floor);
    quality.hammarberg.push(hammarbergIndex(spectrum));
    quality.sfm.push(flatness(spectrum, 50, TOP));
    quality.do1000.push(tilt(spectrum, 1000, TOP));
    quality.pe1000.push(highToLowRatio(spectrum));
  }
  return quality;
}

/**
 * How far each cycle lies from the mean of its two neighbours, in percent. A steady glide or swell gives 0,
 * so that the prosody of expressive speech is not taken for roughness.
 */
function departures({ periods }: Pulses, values: Float64Array): Float64Array {
  return values.map((value, i) => {
    const isUnbroken = periods[i - 1] > 0 && periods[i] > 0;
    const expected = (values[i - 1] + values[i + 1]) / 2;
    return isUnbroken ? (200 * Math.abs(value - expected)) / (value + expected) : NaN;
  });
}
