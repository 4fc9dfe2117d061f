import { argmax, classCounts, samplesAt, type Dataset, type Header, type Samples } from './dataset.ts';

/** Every classifier, scheme and whole method. A model is plain data that survives JSON, and is never changed. */
export interface Learner<Model = unknown> {
  /** The same data and seed give the same model. */
  fit(data: Dataset, seed: number): Model;
  /** A label for each row. */
  predict(model: Model, samples: Samples): number[];
  /** The model for people, as lines of text. */
  describe(model: Model, header: Header): string[];
}

/** Something done before a learner, such as scaling, selection or balancing. */
export type Step = (next: Learner) => Learner;

/** A change of the columns that is learned from the training takes and applied to all. */
interface Transform<Model> {
  fit(data: Dataset, seed: number): Model;
  apply(model: Model, samples: Samples): Samples;
  describe(model: Model, header: Header): string[];
}

export function transforming<Model>(transform: Transform<Model>): Step {
  return (next): Learner<{ readonly step: Model; readonly next: unknown }> => ({
    fit(data, seed) {
      const step = transform.fit(data, seed);
      return { step, next: next.fit({ ...transform.apply(step, data), labels: data.labels }, seed) };
    },
    predict: (model, samples) => next.predict(model.next, transform.apply(model.step, samples)),
    describe: (model, header) => [
      ...transform.describe(model.step, header),
      ...next.describe(model.next, transform.apply(model.step, { header, rows: [], speakers: [] }).header),
    ],
  });
}

/** Spares a learner the data that have fewer than two classes, as a scheme's later levels may. */
export const orConstant: Step = (
  next,
): Learner<{ readonly always: number } | { readonly fitted: unknown }> => ({
  fit(data, seed) {
    const counts = classCounts(data);
    const isTrivial = counts.filter((count) => count > 0).length < 2;
    return isTrivial ? { always: argmax(counts) } : { fitted: next.fit(data, seed) };
  },
  predict: (model, samples) =>
    'always' in model ? samples.rows.map(() => model.always) : next.predict(model.fitted, samples),
  describe: (model, header) =>
    'always' in model ? [`Always ${header.classes[model.always]}`] : next.describe(model.fitted, header),
});

/** Hands the takes at `indices` on to a further classifier, whose labels replace theirs. */
export function relabel(
  labels: number[],
  samples: Samples,
  indices: readonly number[],
  predict: (some: Samples) => readonly number[],
): void {
  predict(samplesAt(samples, indices)).forEach((label, i) => (labels[indices[i]] = label));
}

export function section(title: string, lines: readonly string[]): string[] {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)];
}

/** A threshold as trees and rules print it. */
export function brief(value: number): string {
  return String(Number(value.toPrecision(5)));
}
