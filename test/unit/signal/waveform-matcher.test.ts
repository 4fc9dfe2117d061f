import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WaveformMatcher } from '../../../src-main/engine/signal/waveform-matcher.ts';

const wave = (period) =>
  new Float32Array(1000).map(
    (_, i) => Math.sin((2 * Math.PI * i) / period) + 0.5 * Math.sin((6 * Math.PI * i) / period),
  );

test('a period is found to a hundredth of a sample, forwards and backwards', () => {
  fc.assert(
    fc.property(
      fc.double({ min: 40, max: 200, noNaN: true }),
      fc.constantFrom(1, -1),
      (period, direction) => {
        const matcher = new WaveformMatcher(wave(period));
        const guess = Math.round(direction * period);
        expect(matcher.match(400, Math.round(period), guess - 8, guess + 8)).toBe(true);
        expect(Math.abs(matcher.lag - direction * period)).toBeLessThan(0.01);
        expect(matcher.similarity).toBeGreaterThan(0.9999);
      },
    ),
  );
});

test('digital silence on either side gives no match or a finite one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 250, max: 650 }), fc.integer({ min: 1, max: 300 }), (from, length) => {
      const matcher = new WaveformMatcher(wave(100).fill(0, from, from + length));
      for (const lowest of [80, -120]) {
        expect(
          !matcher.match(400, 100, lowest, lowest + 40) || Number.isFinite(matcher.lag + matcher.similarity),
        ).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});
