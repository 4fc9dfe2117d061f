import { sum } from '../../engine/signal/statistics.ts';
import { zeros, type Dataset } from '../dataset.ts';

export interface Test {
  readonly feature: number;
  readonly threshold: number;
}

export interface TreeNode {
  /** The weight of each class among the training takes that came here. */
  readonly counts: readonly number[];
  /** Absent at a leaf. Values up to the threshold go to `low`. */
  readonly split?: Test & { readonly low: TreeNode; readonly high: TreeNode };
}

/** The takes at a node. One that lacked a value tested above is here with only part of its weight. */
export interface Cases {
  readonly takes: number[];
  readonly weights: number[];
}

export function countCases({ header, labels }: Dataset, { takes, weights }: Cases): number[] {
  const counts = zeros(header.classes.length);
  takes.forEach((take, i) => (counts[labels[take]] += weights[i]));
  return counts;
}

export function errorsAsLeaf(counts: readonly number[]): number {
  return sum(counts) - Math.max(...counts);
}

/** The cases for the low and the high branch. */
export function divide({ rows }: Dataset, { takes, weights }: Cases, { feature, threshold }: Test): Cases[] {
  const values = takes.map((take) => rows[take][feature]);
  const known = sum(weights.filter((_, i) => !Number.isNaN(values[i])));
  const low = sum(weights.filter((_, i) => values[i] <= threshold));
  return [low / known, 1 - low / known].map((share, side) => {
    const part: Cases = { takes: [], weights: [] };
    values.forEach((value, i) => {
      const ownSide = value <= threshold ? 0 : 1;
      const fraction = Number.isNaN(value) ? share : Number(ownSide === side);
      if (fraction === 0) return;
      part.takes.push(takes[i]);
      part.weights.push(weights[i] * fraction);
    });
    return part;
  });
}
