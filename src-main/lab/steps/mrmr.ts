import { argmax, columnsOf, subset, zeros, type Dataset } from '../dataset.ts';
import { stratifiedSample } from '../evaluation/folds.ts';
import { classVariable } from '../numerics/discretise.ts';
import { mutualInformation, nominal, type Nominal } from '../numerics/entropy.ts';
import { momentsOf, rescale, standardScale } from './scaling.ts';

/** The k of Planet's equation 1: levels to a standard deviation. */
const LEVELS = 10;
/** Planet halves 9,959 takes only because they are so many. */
const MOST_TAKES = 5000;

/**
 * The first `count` features in the order of minimal redundancy and maximal relevance (Peng, Long and Ding 2005),
 * prepared as in Planet 3.2: gaps filled with the mean, standardised, multiplied and rounded.
 */
export function rankByMrmr(all: Dataset, count: number, seed: number): number[] {
  const data = subset(all, stratifiedSample(all.labels, MOST_TAKES / all.rows.length, seed));
  const rows = rescale(standardScale(momentsOf(data.rows, data.header.features.length)), data.rows);
  const variables = columnsOf({ ...data, rows }).map(rounded);
  const labels = classVariable(data);
  // A constant is redundant with nothing, and would otherwise beat every feature that overlaps with another.
  const relevance = variables.map((variable) =>
    variable.levels > 1 ? mutualInformation(variable, labels) : -Infinity,
  );
  const redundancy = zeros(variables.length);
  const ranking: number[] = [];
  do {
    const chosen = argmax(relevance.map((own, k) => own - redundancy[k] / Math.max(1, ranking.length)));
    ranking.push(chosen);
    relevance[chosen] = -Infinity;
    variables.forEach((variable, k) => {
      if (relevance[k] > -Infinity) redundancy[k] += mutualInformation(variables[chosen], variable);
    });
  } while (ranking.length < count && relevance.some(Number.isFinite));
  return ranking;
}

function rounded(standardised: Float64Array): Nominal {
  const levels = new Map<number, number>();
  const values = new Int32Array(standardised.length);
  standardised.forEach((value, take) => {
    const level = Math.round(LEVELS * value) | 0;
    values[take] = levels.get(level) ?? levels.size;
    levels.set(level, values[take]);
  });
  return nominal(values, levels.size);
}
