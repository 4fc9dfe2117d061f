import { clamp } from '../../engine/signal/statistics.ts';
import { argmax, classCounts, range, zeros, type Dataset, type Samples } from '../dataset.ts';
import { stratifiedFolds, type Fold } from '../evaluation/folds.ts';
import { confusionOf, recallsOf } from '../evaluation/scores.ts';
import type { Learner } from '../learner.ts';
import { squaredDistances, type Matrix } from '../numerics/products.ts';
import { describeRbf, fitMachines, gaussian, predictRbf, rbfModel, vote, type RbfModel } from './svm.ts';

const COSTS = [1, 4, 16];
/** γ times the number of features. */
const WIDTHS = [0.25, 0.5, 1];
const INNER_FOLDS = 5;
/** In standard deviations: one wild value must not put a take far from all others. */
const REACH = 4;

/**
 * An RBF SVM in which each class weighs the same, with the cost and width that give the highest unweighted
 * recall in inner folds of the training takes. It needs standardised features without gaps.
 */
export const tunedSvm: Learner<RbfModel & { readonly cost: number }> = {
  fit(data, seed) {
    const { rows } = clipped(data);
    const distances = squaredDistances(rows, rows);
    const folds = stratifiedFolds(data.labels, INNER_FOLDS, seed);
    const trials = WIDTHS.flatMap((width) => {
      const gamma = width / data.header.features.length;
      const kernel = gaussian(distances, gamma);
      return COSTS.map((cost) => ({ gamma, cost, recall: innerRecall(data, kernel, cost, folds) }));
    });
    const { gamma, cost } = trials[argmax(trials.map(({ recall }) => recall))];
    const machines = fitMachines(
      gaussian(distances, gamma),
      data.labels,
      range(rows.length),
      balanced(data, cost),
    );
    return { ...rbfModel(rows, gamma, machines), cost };
  },
  predict: (model, samples) => predictRbf(model, clipped(samples)),
  describe: (model) => [`${describeRbf(model)}, at a cost of ${model.cost}, chosen in inner folds`],
};

function clipped(samples: Samples): Samples {
  return { ...samples, rows: samples.rows.map((row) => row.map((value) => clamp(value, -REACH, REACH))) };
}

function balanced(data: Dataset, cost: number): (label: number) => number {
  const counts = classCounts(data);
  const evenShare = data.rows.length / counts.filter((count) => count > 0).length;
  return (label) => (cost * evenShare) / counts[label];
}

function innerRecall(data: Dataset, kernel: Matrix, cost: number, folds: readonly Fold[]): number {
  const { length: classCount } = data.header.classes;
  const predictions = zeros(data.rows.length);
  for (const { training, test } of folds) {
    const machines = fitMachines(kernel, data.labels, training, balanced(data, cost));
    for (const take of test) predictions[take] = vote(machines, kernel[take], classCount);
  }
  return recallsOf(confusionOf(data.labels, predictions, classCount)).uar;
}
