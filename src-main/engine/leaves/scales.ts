// Leaves are compared on scales where a step means the same in a low voice as in a high one.

import { QUANTITIES, type Quantity } from './quantities.ts';
import type { Leaf } from './table.ts';

/** Keeps the logarithm of a perfectly steady voice finite. */
const LEAST_RATIO = 0.001;

export function toScale(scale: Quantity['scale'], value: number): number {
  if (scale === 'linear') return value;
  return scale === 'ratio' ? Math.log(Math.max(LEAST_RATIO, value)) : 12 * Math.log2(value);
}

/** A value of a row in the unit that the table gives for its leaf. */
export function inUnitOf({ quantity, relative }: Leaf, scaled: number): number {
  const { scale }: Quantity = QUANTITIES[quantity];
  if (scale === 'ratio') return relative ? 100 * Math.expm1(scaled) : Math.exp(scaled);
  return scale === 'semitones' && !relative ? 2 ** (scaled / 12) : scaled;
}
