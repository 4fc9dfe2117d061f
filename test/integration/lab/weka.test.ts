import { describe, expect, it } from 'vitest';
import { parseMethod } from '../../../src-main/lab/method.ts';
import { selectByCorrelation } from '../../../src-main/lab/steps/correlation-selection.ts';
import { agreement, blobs } from '../../support/datasets.ts';
import { hasWeka, wekaPredictions, wekaSelection } from '../../support/weka.ts';

describe.skipIf(!hasWeka)('beside Weka', () => {
  const shape = { width: 14, gap: 1.5 };
  const training = blobs({ ...shape, sizes: [150, 110, 80, 60] });
  const test = blobs({ ...shape, sizes: [450, 330, 240, 180], seed: 2 });

  // The last three depend on chance or on the order of a search, so they agree less in single takes.
  it.each([
    ['svm', 0.98],
    ['svm-rbf', 0.98],
    ['bayes', 0.99],
    ['nearest', 0.94],
    ['nearest-manhattan', 0.94],
    ['c45', 0.85],
    ['table', 0.6],
    ['ripper', 0.7],
    ['mlp', 0.7],
  ])('%s is within 3 points or better, and agrees on %d of the takes', (classifier, share) => {
    const { learner } = parseMethod(classifier);
    const ours = learner.predict(learner.fit(training, 1), test);
    const theirs = wekaPredictions(classifier, training, test);
    expect(theirs).toHaveLength(ours.length);
    expect(agreement(ours, test.labels)).toBeGreaterThan(agreement(theirs, test.labels) - 0.03);
    expect(agreement(ours, theirs)).toBeGreaterThan(share);
  });

  it('correlation-based selection picks the same features', () => {
    expect(selectByCorrelation(training)).toEqual(wekaSelection(training));
  });
});
