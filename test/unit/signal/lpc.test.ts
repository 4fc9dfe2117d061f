import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levinson, ResonanceFinder } from '../../../src-main/engine/signal/lpc.ts';

const RATE = 11_000;

/** The filter with these [frequency, bandwidth] pairs as its poles. */
function filterOf(resonances) {
  return resonances.reduce(
    (product, [frequency, bandwidth]) => {
      const radius = Math.exp((-Math.PI * bandwidth) / RATE);
      const [u, v] = [-2 * radius * Math.cos((2 * Math.PI * frequency) / RATE), radius * radius];
      return [...product, 0, 0].map((a, i) => a + u * (product[i - 1] ?? 0) + v * (product[i - 2] ?? 0));
    },
    [1],
  );
}

function autocorrelationOfResponse(filter) {
  const response = [];
  for (let t = 0; t < 1500; t++) {
    response.push(
      filter.reduce((x, a, i) => (i > 0 && i <= t ? x - a * response[t - i] : x), Number(t === 0)),
    );
  }
  return filter.map((_, lag) => response.reduce((total, x, t) => total + x * (response[t + lag] ?? 0), 0));
}

test('linear prediction gives back any five resonances, whatever frame came before', () => {
  const finder = new ResonanceFinder(10, RATE);
  const gap = fc.tuple(fc.integer({ min: 200, max: 1080 }), fc.integer({ min: 40, max: 600 }));
  fc.assert(
    fc.property(fc.array(gap, { minLength: 5, maxLength: 5 }), (gaps) => {
      let frequency = 0;
      const resonances = gaps.map(([step, bandwidth]) => [(frequency += step), bandwidth]);
      const coefficients = new Float64Array(11);
      expect(levinson(autocorrelationOfResponse(filterOf(resonances)), coefficients)).toBeCloseTo(1, 1);
      expect(finder.find(coefficients)).toBe(5);
      resonances.forEach(([hertz, bandwidth], i) => {
        expect(Math.abs(finder.frequencies[i] - hertz)).toBeLessThan(5);
        expect(Math.abs(finder.bandwidths[i] - bandwidth)).toBeLessThan(10);
      });
    }),
  );
});

test('silence has no resonance', () => {
  const coefficients = new Float64Array(11);
  expect(levinson(new Float64Array(11), coefficients)).toBe(0);
  expect(new ResonanceFinder(10, RATE).find(coefficients)).toBe(0);
});
