import { sum } from '../../engine/signal/statistics.ts';
import { argmax, classCounts, range, zeros } from '../dataset.ts';
import type { Learner } from '../learner.ts';
import { binOf, discretise, missingBin, type Cuts } from '../numerics/discretise.ts';

interface BayesModel {
  readonly logPriors: readonly number[];
  /** Only for features that have more than one bin. */
  readonly evidence: readonly {
    readonly feature: number;
    readonly cuts: Cuts;
    /** By class, then by bin. */
    readonly logLikelihoods: readonly (readonly number[])[];
  }[];
}

/** Naive Bayes on discretised features, with Laplace's correction. A missing value is no evidence. */
export const naiveBayes: Learner<BayesModel> = {
  fit(data) {
    const { cuts, variables } = discretise(data);
    const takes = classCounts(data);
    const evidence = range(cuts.length)
      .filter((feature) => cuts[feature].length > 0)
      .map((feature) => {
        const { values, levels } = variables[feature];
        const counts = takes.map(() => zeros(levels));
        for (let i = 0; i < values.length; i++) counts[data.labels[i]][values[i]]++;
        const logLikelihoods = counts.map((bins) => logShares(bins.slice(0, missingBin(cuts[feature]))));
        return { feature, cuts: cuts[feature], logLikelihoods };
      });
    // The correction would let a class without takes win wherever the others are unlikely.
    const logPriors = logShares(takes).map((share, label) => (takes[label] > 0 ? share : -Number.MAX_VALUE));
    return { logPriors, evidence };
  },
  predict: ({ logPriors, evidence }, { rows }) =>
    rows.map((row) => {
      const belief = [...logPriors];
      for (const { feature, cuts, logLikelihoods } of evidence) {
        const bin = binOf(cuts, row[feature]);
        if (bin === missingBin(cuts)) continue;
        for (let label = 0; label < belief.length; label++) belief[label] += logLikelihoods[label][bin];
      }
      return argmax(belief);
    }),
  describe: ({ evidence }) => [`Naive Bayes on ${evidence.length} discretised features`],
};

function logShares(counts: readonly number[]): number[] {
  const total = sum(counts) + counts.length;
  return counts.map((count) => Math.log((count + 1) / total));
}
