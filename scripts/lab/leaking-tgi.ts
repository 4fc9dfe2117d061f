import { editDistances, inferAutomaton } from '../../src-main/engine/automata/published.ts';
import { layOut } from '../../src-main/engine/automata/tree.ts';
import { c45 } from '../../src-main/lab/classifiers/c45.ts';
import { groupIndices, pick, subset, zeros, type Dataset } from '../../src-main/lab/dataset.ts';
import { stratifiedFolds, stratifiedSample } from '../../src-main/lab/evaluation/folds.ts';
import { confusionOf, recallsOf, type Recalls } from '../../src-main/lab/evaluation/scores.ts';
import { treeOf } from '../../src-main/lab/features/feature-set.ts';
import { relabel } from '../../src-main/lab/learner.ts';

/** TGI+.1 done wrongly, to show the size of the fault: only C4.5 is cross-validated, so the automata have seen test takes. */
export function leakingTgi(data: Dataset, share: number, seed: number): Recalls {
  const sample = subset(data, stratifiedSample(data.labels, share, seed));
  const automata = [...groupIndices(sample.labels).values()].map((takes) =>
    inferAutomaton(pick(sample.rows, takes)),
  );
  const layout = layOut(treeOf(data.header.features));
  const distances = {
    ...data,
    header: { ...data.header, features: automata.map((_, i) => ({ name: `distance ${i}`, path: [] })) },
    rows: data.rows.map((row) => Float64Array.from(editDistances(layout, automata, row))),
  };
  const predictions = zeros(data.rows.length);
  for (const { training, test } of stratifiedFolds(data.labels, 10, seed)) {
    relabel(predictions, distances, test, (some) =>
      c45.predict(c45.fit(subset(distances, training), seed), some),
    );
  }
  return recallsOf(confusionOf(data.labels, predictions, data.header.classes.length));
}
