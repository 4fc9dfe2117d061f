import type { Sound } from '../signal/sound.ts';

/** Samples this close to the extreme lie on the flat top of a clipped wave. */
const FLAT_TOP = 0.999;
/** A codec or a resampler makes a flat top ripple around full scale, with overshoots up to this. */
const MOST_OVERSHOOT = 1.9;

/** The share of samples at the recording's ceiling or floor, which need not be at full scale or symmetric. */
export function clippedShare({ samples }: Sound): number {
  let highest = 0;
  let lowest = 0;
  for (let i = 0; i < samples.length; i++) {
    if (samples[i] > highest) highest = samples[i];
    if (samples[i] < lowest) lowest = samples[i];
  }
  const peak = Math.max(highest, -lowest);
  const mostAllowed = peak < MOST_OVERSHOOT ? 1 : Infinity;
  const limit = (extreme: number) => (extreme > 0 ? FLAT_TOP * Math.min(extreme, mostAllowed) : Infinity);
  const ceiling = limit(highest);
  const floor = -limit(-lowest);
  let clipped = 0;
  for (let i = 0; i < samples.length; i++) if (samples[i] >= ceiling || samples[i] <= floor) clipped++;
  return clipped / samples.length;
}
