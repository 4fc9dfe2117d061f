/** Prints each classifier's accuracy beside Weka's, on the same folds: MANIFEST SET SEEDS [CLASSIFIER…] */
import { mean } from '../../src-main/engine/signal/statistics.ts';
import { range, subset } from '../../src-main/lab/dataset.ts';
import { stratifiedFolds } from '../../src-main/lab/evaluation/folds.ts';
import type { FeatureSetName } from '../../src-main/lab/features/sets.ts';
import { parseMethod } from '../../src-main/lab/method.ts';
import { selectByCorrelation } from '../../src-main/lab/steps/correlation-selection.ts';
import { measured } from '../support/datasets.ts';
import { WEKA_CLASSIFIERS, wekaPredictions, wekaSelection } from '../support/weka.ts';

const [manifest, set, seeds, ...asked] = process.argv.slice(2);
const data = await measured(manifest, set as FeatureSetName);

const [ours, theirs] = [selectByCorrelation(data), wekaSelection(data)];
const common = ours.filter((feature) => theirs.includes(feature));
console.log(`cfs: ${ours.length} features, Weka ${theirs.length}, in common ${common.length}`);

for (const classifier of asked.length > 0 ? asked : Object.keys(WEKA_CLASSIFIERS)) {
  const { learner } = parseMethod(classifier);
  const hits: number[][] = [[], []];
  for (const seed of range(Number(seeds)).map((run) => run + 1)) {
    for (const fold of stratifiedFolds(data.labels, 10, seed)) {
      const [training, test] = [subset(data, fold.training), subset(data, fold.test)];
      const answers = [
        learner.predict(learner.fit(training, seed), test),
        wekaPredictions(classifier, training, test),
      ];
      answers.forEach((labels, side) =>
        hits[side].push(...labels.map((label, take) => Number(label === test.labels[take]))),
      );
    }
  }
  const [own, weka] = hits.map((side) => (100 * mean(side)).toFixed(1));
  console.log(`${classifier}: ${own}%, Weka ${weka}%`);
}
