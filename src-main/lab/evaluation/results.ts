import type { Interval } from '../../engine/measure.ts';
import { mean } from '../../engine/signal/statistics.ts';
import {
  classScoresOf,
  confusionOf,
  recallsOf,
  type ClassScores,
  type Confusion,
  type Recalls,
} from './scores.ts';
import { intervalOf, pairedTest, type Difference, type Tested } from './uncertainty.ts';

type PerFigure<T> = Readonly<Record<keyof Recalls, T>>;

/** With several seeds, the figures and the confusion matrix are means over the runs. */
export interface MethodResult extends Recalls {
  readonly method: string;
  readonly set: string;
  readonly intervals: PerFigure<Interval>;
  readonly perClass: readonly (ClassScores & { readonly class: string })[];
  readonly confusion: Confusion;
  readonly runs: readonly (Recalls & { readonly seed: number })[];
  /** Null for the first method itself. */
  readonly againstFirst: PerFigure<Difference> | null;
}

interface Outcome {
  readonly method: string;
  readonly set: string;
  readonly runs: readonly { readonly seed: number; readonly predictions: readonly number[] }[];
}

export function summarise(
  outcomes: readonly Outcome[],
  tested: Tested,
  classes: readonly string[],
): MethodResult[] {
  const hits = outcomes.map(({ runs }) =>
    tested.labels.map((label, take) =>
      mean(runs.map(({ predictions }) => Number(predictions[take] === label))),
    ),
  );
  return outcomes.map(({ method, set, runs }, i) => {
    const confusions = runs.map(({ predictions }) => confusionOf(tested.labels, predictions, classes.length));
    const confusion = classes.map((_, meant) =>
      classes.map((_, given) => mean(confusions.map((each) => each[meant][given]))),
    );
    return {
      method,
      set,
      ...recallsOf(confusion),
      intervals: perFigure((figure) => intervalOf(tested, figure, hits[i])),
      perClass: classScoresOf(confusion).map((scores, label) => ({
        class: classes[label],
        ...scores,
        takes: Math.round(scores.takes),
      })),
      confusion,
      runs: runs.map(({ seed }, run) => ({ seed, ...recallsOf(confusions[run]) })),
      againstFirst: i === 0 ? null : perFigure((figure) => pairedTest(tested, figure, hits[i], hits[0])),
    };
  });
}

function perFigure<T>(valueFor: (figure: keyof Recalls) => T): PerFigure<T> {
  return { accuracy: valueFor('accuracy'), uar: valueFor('uar') };
}
