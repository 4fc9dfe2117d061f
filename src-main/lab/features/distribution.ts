import { defined, quantileOfSorted } from '../../engine/signal/statistics.ts';
import { summarise, type Summary } from './summary.ts';

export interface Distribution extends Summary {
  readonly quantile: (share: number) => number;
}

/** Of the values that are not NaN. They are sorted only if a quantile is asked for. */
export function distributionOf(values: ArrayLike<number>): Distribution {
  const kept = defined(values);
  let ascending: Float64Array | undefined;
  return { ...summarise(kept), quantile: (share) => quantileOfSorted((ascending ??= kept.sort()), share) };
}
