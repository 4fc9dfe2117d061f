import type { Distribution } from '../distribution.ts';
import { type Statistics, statisticsFor } from '../group.ts';

function percentiles(...ranks: number[]): Statistics<Distribution> {
  return statisticsFor(
    ranks,
    (rank) => `p${rank}`,
    ({ quantile }, rank) => quantile(rank / 100),
  );
}

export const BRIEF: Statistics<Distribution> = {
  mean: ({ mean }) => mean,
  sd: ({ deviation }) => deviation,
  ...percentiles(10, 50, 90),
};

/** The outer percentiles stand in for the extremes, which one stray frame would set. */
export const FULL: Statistics<Distribution> = {
  ...BRIEF,
  ...percentiles(2, 25, 75, 98),
  skewness: ({ skewness }) => skewness,
  inner_range: ({ quantile }) => quantile(0.75) - quantile(0.25),
  outer_range: ({ quantile }) => quantile(0.9) - quantile(0.1),
};
