import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick, range } from '../../../src-main/lab/dataset.ts';
import { bestFirst } from '../../../src-main/lab/numerics/best-first.ts';
import { discretise } from '../../../src-main/lab/numerics/discretise.ts';
import { information, mutualInformation, nominal } from '../../../src-main/lab/numerics/entropy.ts';
import { products, squaredDistances } from '../../../src-main/lab/numerics/products.ts';
import { between, sortColumns } from '../../../src-main/lab/numerics/sorted-columns.ts';
import { datasetOf } from '../../support/datasets.ts';

describe('numerics', () => {
  it("gives Quinlan's entropy and gain for the outlook in his weather data", () => {
    const variable = (digits: string, levels: number) => nominal(Int32Array.from(digits, Number), levels);
    expect(information([9, 5]) / 14).toBeCloseTo(0.94, 3);
    for (const levels of [3, 50]) {
      expect(
        mutualInformation(variable('00122210020112', levels), variable('00111010111110', 2)),
      ).toBeCloseTo(0.2467, 4);
    }
  });

  it('sorts any column, even of neighbouring doubles, and leaves out its gaps', () => {
    const value = fc.oneof(
      fc.double({ noDefaultInfinity: true }),
      fc.nat(40).map((n) => 1 + n * Number.EPSILON),
    );
    const property = fc.property(fc.array(value, { minLength: 1, maxLength: 70, size: 'max' }), (values) => {
      const { orders } = sortColumns(
        datasetOf(
          values.map((each) => [each]),
          values.map(() => 0),
        ),
      );
      const plainZeros = (list: number[]) => list.map((each) => each + 0);
      const expected = values.filter((each) => !Number.isNaN(each)).sort((a, b) => a - b);
      expect(plainZeros(pick(values, [...orders[0]]))).toEqual(plainZeros(expected));
    });
    fc.assert(property);
  });

  it('parts neighbouring doubles', () => {
    const [low, high] = [1 + Number.EPSILON, 1 + 2 * Number.EPSILON];
    expect(between(low, high)).toBe(low);
  });

  it('multiplies rows of any number and length as the definition does', () => {
    const rowsOf = (width: number) =>
      fc.array(
        fc
          .array(fc.integer({ min: -9, max: 9 }), { minLength: width, maxLength: width })
          .map((row) => Float64Array.from(row)),
      );
    const pairs = fc.integer({ min: 1, max: 5 }).chain((width) => fc.tuple(rowsOf(width), rowsOf(width)));
    const property = fc.property(pairs, fc.boolean(), ([a, other], isSame) => {
      const b = isSame ? a : other;
      const table = (term: (x: number, y: number) => number) =>
        a.map((x) => Float32Array.from(b, (y) => x.reduce((total, _, k) => total + term(x[k], y[k]), 0)));
      expect(products(a, b)).toEqual(table((x, y) => x * y));
      expect(squaredDistances(a, b)).toEqual(table((x, y) => (x - y) ** 2));
    });
    fc.assert(property);
  });

  it('cuts a feature where the classes change, and leaves one that tells nothing whole', () => {
    const data = datasetOf(
      range(60).map((i) => [i, i % 4]),
      range(60).map((i) => Math.floor(i / 20)),
    );
    expect(discretise(data).cuts).toEqual([[19.5, 39.5], []]);
  });

  it('searches past a first step that gains nothing', () => {
    const merit = (subset: number[]) =>
      (subset.includes(1) && subset.includes(2) ? 1 : 0) - 0.01 * subset.length;
    expect(bestFirst([0, 1, 2], 0, (subset) => (feature) => merit([...subset, feature])).sort()).toEqual([
      1, 2,
    ]);
  });
});
