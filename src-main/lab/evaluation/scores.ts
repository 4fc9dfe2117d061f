import { mean, sum } from '../../engine/signal/statistics.ts';
import { range, zeros } from '../dataset.ts';

/** Takes by their true class, then by the class that they were given. */
export type Confusion = readonly (readonly number[])[];

/** Null where there is nothing to divide by. */
export interface ClassScores {
  readonly takes: number;
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f: number | null;
}

export interface Recalls {
  /** Weighted average recall: the share of takes that are right. */
  readonly accuracy: number;
  /** Unweighted average recall: the mean of the recalls of the classes that have takes. */
  readonly uar: number;
}

export function confusionOf(
  labels: readonly number[],
  predictions: readonly number[],
  classCount: number,
): Confusion {
  const confusion = range(classCount).map(() => zeros(classCount));
  labels.forEach((label, take) => confusion[label][predictions[take]]++);
  return confusion;
}

export function classScoresOf(confusion: Confusion): ClassScores[] {
  const share = (part: number, whole: number) => (whole > 0 ? part / whole : null);
  return confusion.map((line, label) => {
    const hits = line[label];
    const takes = sum(line);
    const claimed = sum(confusion.map((other) => other[label]));
    return {
      takes,
      precision: share(hits, claimed),
      recall: share(hits, takes),
      f: share(2 * hits, takes + claimed),
    };
  });
}

export function recallsOf(confusion: Confusion): Recalls {
  return {
    accuracy: sum(confusion.map((line, label) => line[label])) / sum(confusion.flat()),
    uar: mean(classScoresOf(confusion).flatMap(({ recall }) => recall ?? [])),
  };
}
