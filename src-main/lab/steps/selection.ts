import { blankRows, pick, type Dataset } from '../dataset.ts';
import { section, transforming, type Step } from '../learner.ts';

/** Passes on only the features that `select` finds in the training takes. */
export function selecting(select: (data: Dataset, seed: number) => readonly number[]): Step {
  return transforming<readonly number[]>({
    fit: select,
    apply(kept, { header, rows, speakers }) {
      const narrowed = blankRows(rows.length, kept.length);
      rows.forEach((row, i) => kept.forEach((feature, k) => (narrowed[i][k] = row[feature])));
      return { header: { ...header, features: pick(header.features, kept) }, rows: narrowed, speakers };
    },
    describe: (kept, { features }) =>
      section(
        `Selected ${kept.length} of ${features.length} features`,
        kept.map((feature) => features[feature].name),
      ),
  });
}
