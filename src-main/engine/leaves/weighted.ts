// Statistics in which each frame counts by a weight. A frame that fades in or out then moves a measure a little,
// where a threshold would make it jump. NaN values are skipped, and the result is NaN where no weight is left.

import { sum } from '../signal/statistics.ts';

export type Series = readonly number[];

/** Each quantile is the mean of the values that lie within this share of it. */
const QUANTILE_REACH = 0.05;

export function weightedMean(values: Series, weights: Series): number {
  let total = 0;
  let weight = 0;
  for (let i = 0; i < values.length; i++) {
    if (!(weights[i] > 0) || Number.isNaN(values[i])) continue;
    total += weights[i] * values[i];
    weight += weights[i];
  }
  return total / weight;
}

export function weightedCovariance(xs: Series, ys: Series, weights: Series): number {
  const [meanX, meanY] = [weightedMean(xs, weights), weightedMean(ys, weights)];
  return weightedMean(
    xs.map((x, i) => (x - meanX) * (ys[i] - meanY)),
    weights,
  );
}

export function weightedSpread(values: Series, weights: Series): number {
  return Math.sqrt(weightedCovariance(values, values, weights));
}

export function weightedQuantiles(values: Series, weights: Series, shares: Series): number[] {
  const order = values
    .map((_, i) => i)
    .filter((i) => weights[i] > 0 && !Number.isNaN(values[i]))
    .sort((a, b) => values[a] - values[b]);
  const [ascending, theirWeights] = [values, weights].map((series) => order.map((i) => series[i]));
  return shares.map((share) =>
    weightedMean(ascending, portion(theirWeights, share - QUANTILE_REACH, share + QUANTILE_REACH)),
  );
}

/** The weights between two shares of their running total: from 0.85 to 1 is the end of a take. */
export function portion(weights: Series, from: number, to: number): number[] {
  const total = sum(weights);
  let before = 0;
  return weights.map((weight) => {
    const inside = Math.min(to * total, before + weight) - Math.max(from * total, before);
    before += weight;
    return Math.max(0, inside);
  });
}

/** 0 at `from`, 1 at `to`, and level beyond them. NaN gives 0. */
export function ramp(value: number, from: number, to: number): number {
  const share = (value - from) / (to - from);
  return share > 0 ? Math.min(1, share) : 0;
}
