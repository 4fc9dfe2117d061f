import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitLine, mean } from '../../../src-main/engine/signal/statistics.ts';
import { bridgeGaps, delta, smooth } from '../../../src-main/lab/features/contours.ts';
import { distributionOf } from '../../../src-main/lab/features/distribution.ts';
import { summarise } from '../../../src-main/lab/features/summary.ts';

it('gives the moments of a coin that shows 1 a quarter of the time', () => {
  expect(summarise(Float32Array.of(0, 1, 0, 0))).toMatchObject({
    mean: 0.25,
    range: 1,
    minPosition: 0,
    maxPosition: 1,
    deviation: expect.closeTo(Math.sqrt(3) / 4, 9),
    skewness: expect.closeTo(2 / Math.sqrt(3), 9),
    kurtosis: expect.closeTo(7 / 3, 9),
  });
});

it('fits the least-squares line', () => {
  const contours = fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 2, maxLength: 50 });
  fc.assert(
    fc.property(contours, (values) => {
      const { slope, intercept } = fitLine([...values.keys()], values);
      const error = mean(values.map((value, i) => (value - intercept - slope * i) ** 2));
      expect(summarise(Float32Array.from(values))).toMatchObject({
        slope: expect.closeTo(slope, 6),
        intercept: expect.closeTo(intercept, 6),
        lineError: expect.closeTo(error, 4),
      });
    }),
  );
});

it('has no statistic of no values', () => {
  expect(Object.values(summarise(new Float32Array(0))).filter(Number.isFinite)).toEqual([]);
  expect(distributionOf([NaN]).quantile(0.5)).toBeNaN();
});

it('leaves missing frames out of a distribution, and its input in order', () => {
  const values = Float64Array.of(3, NaN, 1, 2);
  expect(distributionOf(values).quantile(0.25)).toBe(1.5);
  expect([...values]).toEqual([3, NaN, 1, 2]);
});

it('smooths and differentiates a ramp, holding its ends', () => {
  const ramp = Float32Array.of(0, 30, 60, 90, 120);
  expect([...smooth(ramp)]).toEqual([10, 30, 60, 90, 110]);
  expect([...delta(ramp)]).toEqual([15, 24, 30, 24, 15]);
});

it('bridges gaps and drops empty ends', () => {
  expect([...bridgeGaps(Float32Array.of(NaN, 1, NaN, NaN, 4, 0, NaN))]).toEqual([1, 2, 3, 4, 0]);
  expect(bridgeGaps(Float32Array.of(NaN, NaN))).toHaveLength(0);
});
