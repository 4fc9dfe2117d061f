import { sum } from '../../engine/signal/statistics.ts';
import type { Dataset } from '../dataset.ts';
import { countCases, divide, errorsAsLeaf, type Cases, type TreeNode } from './c45-tree.ts';

const CONFIDENCE = 0.25;
/** The normal deviate that is exceeded with that probability. */
const Z = 0.6744897501960817;
/** In errors: what the simpler of two trees may lose and still be chosen. */
const SIMPLICITY = 0.1;

/** From the leaves up, puts a leaf or its larger branch in a subtree's place if that should err no more. */
export function prune({ split }: TreeNode, data: Dataset, cases: Cases): TreeNode {
  const counts = countCases(data, cases);
  if (!split) return { counts };
  const parts = divide(data, cases, split);
  const low = prune(split.low, data, parts[0]);
  const high = prune(split.high, data, parts[1]);
  const tree = { counts, split: { ...split, low, high } };
  const larger = sum(low.counts) >= sum(high.counts) ? low : high;

  const [asLeaf, asBranch, asTree] = [{ counts }, larger, tree].map((node) =>
    expectedErrors(node, data, cases),
  );
  if (asLeaf <= Math.min(asBranch, asTree) + SIMPLICITY) return { counts };
  return asBranch <= asTree + SIMPLICITY ? prune(larger, data, cases) : tree;
}

function expectedErrors({ split }: TreeNode, data: Dataset, cases: Cases): number {
  if (split) {
    const [low, high] = divide(data, cases, split);
    return expectedErrors(split.low, data, low) + expectedErrors(split.high, data, high);
  }
  const counts = countCases(data, cases);
  return sum(counts) * pessimisticErrorRate(errorsAsLeaf(counts), sum(counts));
}

/** The upper confidence limit of a binomial rate: exact without errors, and Wilson's from one error up. */
export function pessimisticErrorRate(errors: number, cases: number): number {
  if (errors < 1) {
    const faultless = 1 - CONFIDENCE ** (1 / cases);
    return faultless + errors * (pessimisticErrorRate(1, cases) - faultless);
  }
  const rate = (errors + 0.5) / cases;
  if (rate >= 1) return 1;
  const spread = Z * Math.sqrt((rate * (1 - rate)) / cases + Z ** 2 / (4 * cases ** 2));
  return (rate + Z ** 2 / (2 * cases) + spread) / (1 + Z ** 2 / cases);
}
