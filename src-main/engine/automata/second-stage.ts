// "Heard as": a second stage on the four distances, as in TGI+, here a multinomial logistic model.

import { EMOTIONS, type Emotion, type PerEmotion } from '../emotion.ts';
import { mean, standardDeviation, sum } from '../signal/statistics.ts';
import { descend, softmax } from './descent.ts';

/** For each emotion in order: a weight for each of the four distances, then a constant. */
export type SecondStage = readonly (readonly number[])[];

const RIDGE = 0.0004;
const STRIDE = 0.15;
const INPUTS = EMOTIONS.length + 1;

export function heardAs(stage: SecondStage, distances: PerEmotion<number>): Emotion {
  const evidence = stage.map((weights) =>
    EMOTIONS.reduce((total, emotion, i) => total + weights[i] * distances[emotion], weights[EMOTIONS.length]),
  );
  return EMOTIONS[evidence.indexOf(Math.max(...evidence))];
}

/** Each emotion weighs the same, however many takes it has. */
export function fitSecondStage(
  takes: readonly { distances: PerEmotion<number>; emotion: Emotion }[],
): SecondStage {
  const columns = EMOTIONS.map((emotion) => takes.map(({ distances }) => distances[emotion]));
  const centres = columns.map(mean);
  const spreads = columns.map((column) => standardDeviation(column) || 1);
  const inputs = takes.map((_, take) => [
    ...columns.map((column, i) => (column[take] - centres[i]) / spreads[i]),
    1,
  ]);
  const counts = EMOTIONS.map((emotion) => takes.filter((take) => take.emotion === emotion).length);

  const each = (value: number) => new Array<number>(EMOTIONS.length * INPUTS).fill(value);
  const fitted = descend({
    examples: takes.length,
    ridge: each(RIDGE),
    stride: each(STRIDE),
    least: each(-Infinity),
    addGradient(take, weights, gradient) {
      const input = inputs[take];
      const meant = EMOTIONS.indexOf(takes[take].emotion);
      const weight = takes.length / (EMOTIONS.length * counts[meant]);
      const scores = EMOTIONS.map((_, label) =>
        input.reduce((total, x, i) => total + x * weights[label * INPUTS + i], 0),
      );
      softmax(scores).forEach((share, label) => {
        for (let i = 0; i < INPUTS; i++)
          gradient[label * INPUTS + i] += weight * (share - Number(label === meant)) * input[i];
      });
    },
  });
  return EMOTIONS.map((_, label) => {
    const weights = spreads.map((spread, i) => fitted[label * INPUTS + i] / spread);
    return [
      ...weights,
      fitted[(label + 1) * INPUTS - 1] - sum(weights.map((weight, i) => weight * centres[i])),
    ];
  });
}
