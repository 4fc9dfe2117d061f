import { describe, expect, test } from 'vitest';
import * as statistics from '../../../src-main/engine/signal/statistics.ts';

describe('statistics', () => {
  test("give the published figures of Anscombe's first set", () => {
    const xs = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];
    const ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
    expect(statistics.mean(xs)).toBe(9);
    expect(statistics.variance(xs)).toBe(11);
    expect(statistics.standardDeviation(ys)).toBeCloseTo(2.03, 2);
    expect(statistics.pearson(xs, ys)).toBeCloseTo(0.816, 3);
    expect(statistics.spearman(xs, ys)).toBeCloseTo(9 / 11, 9);
    expect(statistics.fitLine(xs, ys)).toEqual({
      slope: expect.closeTo(0.5, 3),
      intercept: expect.closeTo(3, 3),
    });
  });

  test('interpolate quantiles in numeric order, and leave the input alone', () => {
    const values = Object.freeze([100, 9, 20, 3]);
    expect([0, 0.25, 0.5, 1].map((share) => statistics.quantile(values, share))).toEqual([3, 7.5, 14.5, 100]);
  });

  test('share ranks between ties', () => {
    expect([...statistics.ranks([5, 1, 5, 5, 9, 0])]).toEqual([4, 2, 4, 4, 6, 1]);
  });

  test('are NaN of too few values', () => {
    const none = statistics.defined([NaN, NaN]);
    expect([statistics.mean(none), statistics.median(none), statistics.variance([1])]).toEqual([
      NaN,
      NaN,
      NaN,
    ]);
  });
});
