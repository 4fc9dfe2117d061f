import jStat from 'jstat';
import type { Interval } from '../../engine/measure.ts';
import { clamp, sum, variance } from '../../engine/signal/statistics.ts';
import { groupIndices, pick } from '../dataset.ts';
import { seededRandom } from '../random.ts';
import type { Recalls } from './scores.ts';

/** The tested takes: each one's class and speaker. */
export interface Tested {
  readonly labels: readonly number[];
  readonly speakers: readonly string[];
}

export interface Difference {
  readonly difference: number;
  readonly interval: Interval;
  /** Two-sided. */
  readonly p: number;
}

/** With fewer, the spread between speakers cannot be judged, and takes stand in for them. */
const LEAST_SPEAKERS = 6;
const UPPER_TAIL = 0.975;
const Z = 1.959964;
const PERMUTATIONS = 20_000;

export function unitOfSampling({ speakers }: Tested): 'speaker' | 'take' {
  return new Set(speakers).size >= LEAST_SPEAKERS ? 'speaker' : 'take';
}

/**
 * A 95% interval, given how often each take was right. A speaker's takes are alike, so it comes from the
 * spread between speakers; but it is never narrower than Wilson's interval for independent takes.
 */
export function intervalOf(tested: Tested, figure: keyof Recalls, hits: readonly number[]): Interval {
  const weights = weightsOf(tested, figure);
  const { value, margin } = estimate(tested, figure, hits);
  const pull = Z ** 2 * sum(weights.map((weight) => weight ** 2));
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(Math.max(0, pull * value * (1 - value)) + pull ** 2 / 4) / (1 + pull);
  return {
    low: Math.max(0, Math.min(value - margin, centre - reach)),
    high: Math.min(1, Math.max(value + margin, centre + reach)),
  };
}

/**
 * How far one method is ahead of another on the same takes. If they were equally good, each speaker's
 * share of the difference would as likely have the other sign: p is how often random signs give as much.
 */
export function pairedTest(
  tested: Tested,
  figure: keyof Recalls,
  hits: readonly number[],
  baselineHits: readonly number[],
): Difference {
  const gains = hits.map((hit, take) => hit - baselineHits[take]);
  const { value, margin, shares } = estimate(tested, figure, gains);
  const discordant = shares.filter((share) => share !== 0);
  const random = seededRandom(1);
  let asLarge = 1;
  for (let i = 0; i < PERMUTATIONS; i++) {
    const total = discordant.reduce((subtotal, share) => subtotal + (random() < 0.5 ? share : -share), 0);
    if (Math.abs(total) >= Math.abs(value) - 1e-12) asLarge++;
  }
  return {
    difference: value,
    interval: { low: clamp(value - margin, -1, 1), high: clamp(value + margin, -1, 1) },
    p: asLarge / (PERMUTATIONS + 1),
  };
}

/** Accuracy is the mean over all takes, and unweighted recall is the mean of the means of the classes. */
function strataOf({ labels }: Tested, figure: keyof Recalls): number[][] {
  return [...groupIndices(figure === 'uar' ? labels : labels.map(() => 0)).values()];
}

function weightsOf(tested: Tested, figure: keyof Recalls): number[] {
  const strata = strataOf(tested, figure);
  const weights = new Array<number>(tested.labels.length);
  for (const takes of strata) for (const take of takes) weights[take] = 1 / (strata.length * takes.length);
  return weights;
}

/** The figure for these values, each unit's share of it, and a margin from the cluster-robust standard error. */
function estimate(tested: Tested, figure: keyof Recalls, values: readonly number[]) {
  const weights = weightsOf(tested, figure);
  const weighted = values.map((value, take) => weights[take] * value);
  const residuals = [...weighted];
  for (const takes of strataOf(tested, figure)) {
    const expected = sum(pick(weighted, takes)) / takes.length;
    for (const take of takes) residuals[take] -= expected;
  }
  const units =
    unitOfSampling(tested) === 'speaker'
      ? [...groupIndices(tested.speakers).values()]
      : values.map((_, take) => [take]);
  const byUnit = (parts: readonly number[]) => units.map((takes) => sum(pick(parts, takes)));
  const error = Math.sqrt(units.length * variance(byUnit(residuals)));
  const margin = units.length < 2 ? Infinity : jStat.studentt.inv(UPPER_TAIL, units.length - 1) * error;
  return { value: sum(weighted), margin, shares: byUnit(weighted) };
}
