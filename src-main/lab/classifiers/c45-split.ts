import { clamp, mean, sum } from '../../engine/signal/statistics.ts';
import { argmax, type Dataset } from '../dataset.ts';
import { information, xLogX } from '../numerics/entropy.ts';
import { between, type SortedColumns } from '../numerics/sorted-columns.ts';
import type { Cases, Test } from './c45-tree.ts';

/** Each branch needs a tenth of a class's even share of the cases, but within these bounds. */
const BRANCH_WEIGHT = { least: 2, most: 25 };
const ROUNDING = 1e-6;

interface RatedTest extends Test {
  /** In bits a case. */
  readonly gain: number;
  readonly gainRatio: number;
  /** The empty stretch around the threshold, as a share of the feature's range at the node. */
  readonly gap: number;
}

/** The test with the highest gain ratio among those of at least average gain, or null if none gains. */
export function bestTest(data: Dataset, { columns, orders }: SortedColumns, cases: Cases): Test | null {
  const rate = raterFor(data, cases);
  const tests = orders.flatMap((order, feature) => rate(feature, columns[feature], order) ?? []);
  if (tests.length === 0) return null;
  const enough = mean(tests.map(({ gain }) => gain)) - 1e-3;
  // Among a few takes many features tie, and the one that parts them most clearly is the least likely to be chance.
  const merits = tests.map(({ gain, gainRatio, gap }) => (gain >= enough ? gainRatio + ROUNDING * gap : 0));
  const { feature, threshold } = tests[argmax(merits)];
  return { feature, threshold };
}

function raterFor({ header, labels }: Dataset, cases: Cases) {
  const weights = new Float64Array(labels.length);
  cases.takes.forEach((take, i) => (weights[take] = cases.weights[i]));
  const total = sum(cases.weights);
  const classCount = header.classes.length;
  const below = new Float64Array(classCount);
  const above = new Float64Array(classCount);
  /** Each class's share of the two sides' entropies, so that a step recomputes one class alone. */
  const classTerms = new Float64Array(classCount);

  return (feature: number, column: Float64Array, order: Int32Array): RatedTest | null => {
    below.fill(0);
    above.fill(0);
    for (let i = 0; i < order.length; i++) above[labels[order[i]]] += weights[order[i]];
    for (let label = 0; label < classCount; label++) classTerms[label] = xLogX(above[label]);
    const known = sum(above);
    const enough = clamp((0.1 * known) / classCount, BRANCH_WEIGHT.least, BRANCH_WEIGHT.most) - ROUNDING;
    let terms = sum(classTerms);
    const before = xLogX(known) - terms;

    let least = Infinity;
    let split = -1;
    let splitWeight = 0;
    let candidates = 0;
    for (let i = 1, low = 0; i < order.length; i++) {
      const take = order[i - 1];
      const label = labels[take];
      low += weights[take];
      const term = xLogX((below[label] += weights[take])) + xLogX((above[label] -= weights[take]));
      terms += term - classTerms[label];
      classTerms[label] = term;
      if (column[take] === column[order[i]] || low < enough || known - low < enough) continue;
      candidates++;
      const after = xLogX(low) + xLogX(known - low) - terms;
      if (after < least - ROUNDING) {
        least = after;
        split = i;
        splitWeight = low;
      }
    }
    if (split < 0) return null;
    // Naming one threshold among many has its price (Quinlan 1996).
    const gain = (before - least - Math.log2(candidates)) / total;
    if (gain <= ROUNDING) return null;
    const splitEntropy = information([splitWeight, known - splitWeight, total - known]) / total;
    const [under, over] = [column[order[split - 1]], column[order[split]]];
    const gap = (over - under) / (column[order[order.length - 1]] - column[order[0]]);
    return { feature, threshold: between(under, over), gain, gainRatio: gain / splitEntropy, gap };
  };
}
