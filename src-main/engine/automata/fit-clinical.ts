import { EMOTIONS, perEmotion, type Emotion, type PerEmotion } from '../emotion.ts';
import { defined, quantile, standardDeviation, sum } from '../signal/statistics.ts';
import type { State } from './automaton.ts';
import { distancesOf, type ClinicalModel } from './clinical.ts';
import { descend } from './descent.ts';
import { fitSecondStage } from './second-stage.ts';
import type { Layout, Row } from './tree.ts';

export interface Example {
  readonly row: Row;
  readonly emotion: Emotion;
  /** The share of listeners who heard each emotion. Null where nobody listened. */
  readonly heard: PerEmotion<number> | null;
}

export function fitClinical(layout: Layout, examples: readonly Example[]): ClinicalModel {
  const automata = perEmotion((emotion) => ({ states: [fitState(examples, emotion)] }));
  const model = { automata, subpatternRate: 0.05 };
  const scored = examples.map(({ row, emotion }) => ({
    emotion,
    distances: distancesOf(layout, model, row),
  }));
  return { ...model, heardAs: fitSecondStage(scored) };
}

function fitState(examples: readonly Example[], emotion: (typeof EMOTIONS)[number]): State {
  const shares = examples.map((take) => take.heard?.[emotion] ?? Number(take.emotion === emotion));
  const convincing = examples.filter((take, i) => take.emotion === emotion && shares[i] >= 0.5);
  const intervals = Array.from(examples[0].row, (_, leaf) => {
    const values = defined(convincing.map(({ row }) => row[leaf]));
    const step = standardDeviation(defined(examples.map(({ row }) => row[leaf])));
    return { low: quantile(values, 0.25), high: quantile(values, 0.75), step };
  });
  const ramp = (steps: number) => [steps, steps - 1].map((piece) => Math.min(1, Math.max(0, piece)) || 0);
  const pieces = examples.map(({ row }) =>
    intervals.flatMap(({ low, high, step }, leaf) => [
      ...ramp((low - row[leaf]) / step),
      ...ramp((row[leaf] - high) / step),
    ]),
  );
  const count = pieces[0].length;
  const slopes = descend({
    examples: examples.length,
    nonNegative: count,
    ridge: [...new Array<number>(count).fill(0.003), 0],
    stride: [...new Array<number>(count).fill(0.02), 0.1],
    addGradient(example, weights, gradient) {
      const distance = pieces[example].reduce((total, piece, i) => total + piece * weights[i], 0);
      const target = (shares[example] + Number(examples[example].emotion === emotion)) / 2;
      const error = 1 / (1 + Math.exp(distance - weights[count])) - target;
      pieces[example].forEach((piece, i) => (gradient[i] -= error * piece));
      gradient[count] += error;
    },
  });
  return intervals.map((interval, leaf) => {
    const [below, above] = [0, 2].map((side) => [...slopes.slice(4 * leaf + side, 4 * leaf + side + 2), 0]);
    return { ...interval, below, above, missing: Math.max(sum(below), sum(above)) };
  });
}
