import type { Sound } from '../signal/sound.ts';
import { mean } from '../signal/statistics.ts';

/** Samples this close to the extreme lie on the flat top of a clipped wave. */
const FLAT_TOP = 0.999;
/** A quieter sound was not clipped on its way into a codec. */
const NEAR_FULL_SCALE = 0.95;
const BINS = 16;

/** The share of samples that were clipped, at whatever level and on either side. */
export function clippedShare({ samples }: Sound): number {
  const [lowest, highest] = extremesOf(samples);
  const flat = countBeyond(samples, FLAT_TOP * lowest || -Infinity, FLAT_TOP * highest || Infinity);
  const peak = Math.max(highest, -lowest);
  return Math.max(flat, peak > NEAR_FULL_SCALE ? humpOf(samples, peak) : 0) / samples.length;
}

function extremesOf(samples: Float32Array): [lowest: number, highest: number] {
  let lowest = 0;
  let highest = 0;
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    if (sample < lowest) lowest = sample;
    if (sample > highest) highest = sample;
  }
  return [lowest, highest];
}

function countBeyond(samples: Float32Array, floor: number, ceiling: number): number {
  let count = 0;
  for (let i = 0; i < samples.length; i++) if (samples[i] <= floor || samples[i] >= ceiling) count++;
  return count;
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
