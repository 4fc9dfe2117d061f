import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pessimisticErrorRate } from '../../../src-main/lab/classifiers/c45-pruning.ts';
import { separate } from '../../../src-main/lab/classifiers/smo.ts';
import { indicesWhere, range, type Dataset } from '../../../src-main/lab/dataset.ts';
import { parseMethod } from '../../../src-main/lab/method.ts';
import { products } from '../../../src-main/lab/numerics/products.ts';
import { seededRandom } from '../../../src-main/lab/random.ts';
import { blobs, crossValidated, datasetOf, scrambled } from '../../support/datasets.ts';

function fitted(method: string, data: Dataset) {
  const { learner } = parseMethod(method);
  const model = learner.fit(data, 1);
  return {
    text: learner.describe(model, data.header),
    label: (...row: number[]) => learner.predict(model, datasetOf([row], [0]))[0],
  };
}

/** A 10 × 10 grid whose class is 1 in the corner where f0 > 2.5 and f1 > 5.5. */
const corner = datasetOf(
  range(100).map((i) => [Math.floor(i / 10), i % 10]),
  range(100).map((i) => Number(i >= 30 && i % 10 >= 6)),
);

describe('C4.5', () => {
  it.each([
    [0, 6, 0.206],
    [0, 9, 0.143],
    [0, 1, 0.75],
    [1, 16, 0.157],
  ])("expects Quinlan's error rate after %i errors in %i cases", (errors, cases, rate) => {
    expect(Math.abs(pessimisticErrorRate(errors, cases) - rate)).toBeLessThan(0.003);
  });

  it('prints its tree', () => {
    expect(fitted('c45', corner).text).toEqual([
      'f1 <= 5.5: c0 (60 of 60)',
      'f1 > 5.5',
      '|  f0 <= 2.5: c0 (12 of 12)',
      '|  f0 > 2.5: c1 (28 of 28)',
    ]);
  });

  it('sends a missing value down both branches', () => {
    const { label } = fitted('c45', corner);
    expect([label(NaN, 9), label(9, NaN)]).toEqual([1, 0]);
  });

  it('shares out training takes that lack the value', () => {
    const data = datasetOf(
      [...range(20).map((i) => [i]), [NaN], [NaN]],
      [...range(20).map((i) => Number(i >= 15)), 0, 0],
    );
    expect(fitted('c45', data).text).toEqual(['f0 <= 14.5: c0 (16.5 of 16.5)', 'f0 > 14.5: c1 (5 of 5.5)']);
  });

  it('prunes a split that mends one error among many takes', () => {
    const labels = range(40).map((i) => Number(i === 0 || i === 20));
    expect(
      fitted(
        'c45',
        datasetOf(
          range(40).map((i) => [i]),
          labels,
        ),
      ).text,
    ).toEqual(['c0 (38 of 40)']);
  });
});

describe('rules', () => {
  it('by RIPPER cover the rarer class', () => {
    expect(fitted('ripper', corner).text).toEqual(['if f1 > 5.5 and f0 > 2.5 then c1', 'otherwise c0']);
  });

  it('by RIPPER are not made up for noise', () => {
    expect(fitted('ripper', scrambled(blobs({ sizes: [200, 100] }))).text).toEqual(['otherwise c0']);
  });

  it('of a decision table list the exceptions', () => {
    expect(fitted('table', corner).text).toEqual(['if f1 > 5.5 and f0 > 2.5 then c1', 'otherwise c0']);
  });
});

describe('support vector machines', () => {
  it('meet the conditions of optimality', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(0.01, 1, 30), (seed, cost) => {
      const { rows: raw, labels } = blobs({ sizes: [25, 15], width: 4, gap: 1, seed });
      const rows = raw.map((row) => row.map((value, k) => value / 10 ** (k % 3)));
      const kernel = products(rows, rows);
      const costs = [cost, 2 * cost];
      const groups = [0, 1].map((label) => indicesWhere(labels, (own) => own === label));
      const { takes, coefficients, bias } = separate(kernel, groups, costs);
      expect(coefficients.reduce((total, each) => total + each)).toBeCloseTo(0, 8);
      labels.forEach((label, take) => {
        const sign = 1 - 2 * label;
        const margin =
          sign * takes.reduce((total, other, i) => total + coefficients[i] * kernel[take][other], bias);
        const multiplier = sign * (coefficients[takes.indexOf(take)] ?? 0);
        expect(multiplier >= 0 && multiplier <= costs[label]).toBe(true);
        if (multiplier < costs[label]) expect(margin).toBeGreaterThan(1 - 1e-3);
        if (multiplier > 0) expect(margin).toBeLessThan(1 + 1e-3);
      });
    });
    fc.assert(property, { numRuns: 25 });
  });
});

describe('exclusive or', () => {
  const random = seededRandom(1);
  const rows = range(240).map((i) => [(i & 1) + 0.4 * random(), ((i >> 1) & 1) + 0.4 * random()]);
  const data = datasetOf(
    rows,
    range(240).map((i) => (i ^ (i >> 1)) & 1),
  );

  it.each(['mlp', 'svm-rbf', 'svm-tuned', 'nearest'])('is learned by %s', (method) => {
    expect(crossValidated(parseMethod(method).learner, data).accuracy).toBeGreaterThan(0.97);
  });
});

describe('nearest neighbours', () => {
  it('depend on the metric', () => {
    const data = datasetOf(
      [
        [6, 6],
        [0, 10],
        [10, 0],
      ],
      [0, 1, 1],
    );
    expect([fitted('nearest', data).label(0, 0), fitted('nearest-manhattan', data).label(0, 0)]).toEqual([
      0, 1,
    ]);
  });
});
