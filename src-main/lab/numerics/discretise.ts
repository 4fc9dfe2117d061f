import type { Dataset } from '../dataset.ts';
import { information, nominal, xLogX, type Nominal } from './entropy.ts';
import { between, sortColumns } from './sorted-columns.ts';

/** Ascending thresholds. A value equal to one belongs to the bin below it. */
export type Cuts = readonly number[];

/** A missing value has a bin of its own, after the last. */
export function binOf(cuts: Cuts, value: number): number {
  if (Number.isNaN(value)) return missingBin(cuts);
  let bin = 0;
  while (bin < cuts.length && value > cuts[bin]) bin++;
  return bin;
}

export function missingBin(cuts: Cuts): number {
  return cuts.length + 1;
}

/** Cuts each feature where the classes change, for as long as that shortens their description (Fayyad and Irani 1993). */
export function discretise(data: Dataset): { cuts: Cuts[]; variables: Nominal[] } {
  const { columns, orders } = sortColumns(data);
  const labels = Int32Array.from(data.labels);
  const cutter = cutterFor(labels, data.header.classes.length);
  const cuts = orders.map((order, feature) => cutter(columns[feature], order));
  const variables = columns.map((column, feature) => {
    const bins = new Int32Array(column.length);
    for (let i = 0; i < bins.length; i++) bins[i] = binOf(cuts[feature], column[i]);
    return nominal(bins, missingBin(cuts[feature]) + 1);
  });
  return { cuts, variables };
}

export function classVariable({ header, labels }: Dataset): Nominal {
  return nominal(Int32Array.from(labels), header.classes.length);
}

function cutterFor(labels: Int32Array, classCount: number) {
  const below = new Int32Array(classCount);
  const above = new Int32Array(classCount);

  /** Fills `counts` for a stretch, and gives its entropy in bits and the number of classes in it. */
  function survey(order: Int32Array, start: number, end: number, counts: Int32Array) {
    counts.fill(0);
    for (let i = start; i < end; i++) counts[labels[order[i]]]++;
    let present = 0;
    for (let label = 0; label < classCount; label++) if (counts[label] > 0) present++;
    return { entropy: information(counts) / (end - start), present };
  }

  return function cut(column: Float64Array, order: Int32Array, start = 0, end = order.length): number[] {
    const size = end - start;
    if (size < 2) return [];
    const whole = survey(order, start, end, above);
    below.fill(0);
    let terms = xLogX(size) - whole.entropy * size;
    let least = Infinity;
    let split = -1;
    let candidates = 0;
    for (let i = start + 1; i < end; i++) {
      const label = labels[order[i - 1]];
      terms -= xLogX(below[label]++) + xLogX(above[label]--);
      terms += xLogX(below[label]) + xLogX(above[label]);
      if (column[order[i - 1]] === column[order[i]]) continue;
      candidates++;
      const remaining = xLogX(i - start) + xLogX(end - i) - terms;
      if (remaining < least) {
        least = remaining;
        split = i;
      }
    }
    if (split < 0) return [];

    const left = survey(order, start, split, below);
    const right = survey(order, split, end, above);
    const price =
      Math.log2(candidates) +
      Math.log2(3 ** whole.present - 2) -
      (whole.present * whole.entropy - left.present * left.entropy - right.present * right.entropy);
    if (whole.present < 2 || whole.entropy * size - least <= price) return [];
    const threshold = between(column[order[split - 1]], column[order[split]]);
    return [...cut(column, order, start, split), threshold, ...cut(column, order, split, end)];
  };
}
