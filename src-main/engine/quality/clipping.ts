import type { Sound } from '../signal/sound.ts';
import { mean } from '../signal/statistics.ts';

/** Samples this close to the extreme lie on the flat top of a clipped wave. */
const FLAT_TOP = 0.999;
/** A quieter sound was not clipped on its way into a codec. */
const NEAR_FULL_SCALE = 0.95;
const BINS = 16;

/** The share of samples that were clipped, at whatever level and on either side. */
export function clippedShare({ samples }: Sound): number {
  let highest = 0;
  let lowest = 0;
  for (let i = 0; i < samples.length; i++) {
    if (samples[i] > highest) highest = samples[i];
    if (samples[i] < lowest) lowest = samples[i];
  }
  const ceiling = FLAT_TOP * highest || Infinity;
  const floor = FLAT_TOP * lowest || -Infinity;
  let flat = 0;
  for (let i = 0; i < samples.length; i++) if (samples[i] >= ceiling || samples[i] <= floor) flat++;
  const peak = Math.max(highest, -lowest);
  return Math.max(flat, peak > NEAR_FULL_SCALE ? humpOf(samples, peak) : 0) / samples.length;
}

/**
 * A codec or a resampler turns a flat top into a ripple. Larger magnitudes are ever rarer in speech,
 * so the samples that stand above that slope in a histogram are those that were clipped.
 */
function humpOf(samples: Float32Array, peak: number): number {
  const centre = mean(samples);
  const scale = BINS / (peak + Math.abs(centre));
  const counts = new Uint32Array(BINS + 1);
  for (let i = 0; i < samples.length; i++) counts[Math.floor(Math.abs(samples[i] - centre) * scale)]++;
  let fewest = Infinity;
  let excess = 0;
  for (const count of counts) {
    fewest = Math.min(fewest, count);
    excess += count - fewest;
  }
  return excess;
}
