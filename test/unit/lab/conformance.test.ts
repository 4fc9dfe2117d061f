import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSIFIERS, SHORTHANDS, STEPS } from '../../../src-main/lab/catalogue.ts';
import { indicesWhere, range, samplesAt, subset } from '../../../src-main/lab/dataset.ts';
import { parseMethod } from '../../../src-main/lab/method.ts';
import { agreement, blobs, crossValidated, datasetOf, scrambled } from '../../support/datasets.ts';

const METHODS = [
  ...Object.keys(CLASSIFIERS),
  ...Object.keys(STEPS).map((step) => `${step}/nearest`),
  ...Object.keys(SHORTHANDS),
  'standard/fusion/mrmr:6/smote/ripper',
  'cfs/tgi+c',
  'prevent:c1/waterfall:c2',
];

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const throughJson = (model: unknown) => JSON.parse(JSON.stringify(model));

describe.each(METHODS)('%s', (method) => {
  const { learner } = parseMethod(method);
  const training = blobs({ missing: 0.03 });
  const test = blobs({ missing: 0.03, seed: 2 });
  const unlabelled = samplesAt(test, range(test.rows.length));

  it('learns classes that are far apart, from values with gaps and unlike scales', () => {
    expect(agreement(learner.predict(learner.fit(training, 1), unlabelled), test.labels)).toBeGreaterThan(
      0.85,
    );
  });

  it('falls to chance when the labels are scrambled', () => {
    // Three standard errors of a guess at 300 takes are 0.08.
    const { uar } = crossValidated(learner, scrambled(blobs({ sizes: [100, 100, 100] })));
    expect(Math.abs(uar - 1 / 3)).toBeLessThan(0.08);
  });

  it('gives the same model for the same seed, and leaves the data as they were', () => {
    expect(learner.fit(training, 5)).toEqual(learner.fit(training, 5));
    expect(training).toEqual(blobs({ missing: 0.03 }));
  });

  it('answers and reads alike after JSON, without changing the model', () => {
    const model = learner.fit(training, 1);
    const restored = frozen(throughJson(model));
    expect(learner.predict(restored, unlabelled)).toEqual(learner.predict(model, unlabelled));
    const description = learner.describe(restored, training.header);
    expect(description).toEqual(learner.describe(model, training.header));
    expect(description.join()).toMatch(/^(?!.*(undefined|NaN|\[object)).+/);
  });

  it("labels a known speaker's take alike in any company", () => {
    const model = learner.fit(blobs({ gap: 1 }), 1);
    const alone = range(30).flatMap((take) => learner.predict(model, samplesAt(test, [take])));
    expect(alone).toEqual(learner.predict(model, unlabelled).slice(0, 30));
    expect(learner.predict(model, samplesAt(test, []))).toEqual([]);
  });

  it('never gives a class that it was not trained on', () => {
    const model = learner.fit(
      subset(
        training,
        indicesWhere(training.labels, (label) => label !== 0),
      ),
      1,
    );
    expect(learner.predict(model, unlabelled)).not.toContain(0);
  });

  it('copes with a few takes, one class, constants, repeats and empty features', () => {
    const value = fc.constantFrom(0, 0, 1, -2.5, 1e-12, 1e9, NaN);
    const take = fc.record({ row: fc.array(value, { minLength: 3, maxLength: 3 }), label: fc.nat(2) });
    const property = fc.property(fc.array(take, { minLength: 1, maxLength: 14, size: 'max' }), (takes) => {
      const data = datasetOf(
        takes.map(({ row }) => row),
        takes.map(({ label }) => label),
        3,
      );
      const model = learner.fit(data, 1);
      expect(JSON.stringify(model)).not.toContain('null');
      for (const label of learner.predict(throughJson(model), data)) expect(data.labels).toContain(label);
    });
    fc.assert(property, { numRuns: 40 });
  });
});
