import { groupIndices, indicesWhere } from '../dataset.ts';
import { seededRandom, shuffled } from '../random.ts';

/** Takes by index. */
export interface Fold {
  readonly training: readonly number[];
  readonly test: readonly number[];
}

/** Tests each group of takes in turn after training on the others. With speakers, it is leave-one-speaker-out. */
export function foldsByGroup(groups: readonly unknown[]): Fold[] {
  return [...groupIndices(groups)].map(([group, test]) => ({
    training: indicesWhere(groups, (own) => own !== group),
    test,
  }));
}

/** Deals the takes out class by class, so that the folds' sizes and shares of each class differ by one at most. */
export function stratifiedFolds(labels: readonly unknown[], count: number, seed: number): Fold[] {
  const groups = new Array<number>(labels.length);
  shuffledClasses(labels, seed)
    .flat()
    .forEach((take, place) => (groups[take] = place % count));
  return foldsByGroup(groups);
}

/** A share of each class, and at least one take of it. */
export function stratifiedSample(labels: readonly unknown[], share: number, seed: number): number[] {
  return shuffledClasses(labels, seed).flatMap((takes) =>
    takes.slice(0, Math.max(1, Math.round(share * takes.length))),
  );
}

function shuffledClasses(labels: readonly unknown[], seed: number): number[][] {
  const random = seededRandom(seed);
  return [...groupIndices(labels).values()].map((takes) => shuffled(takes, random));
}
