import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PowerBuffer } from '../../../src-main/engine/signal/decibels.ts';

test('the table gives any level within 0.002 dB', () => {
  const buffer = new PowerBuffer(1);
  fc.assert(
    fc.property(fc.integer({ min: -300_000, max: 100_000 }), (thousandths) => {
      buffer.values[0] = 10 ** (thousandths / 10_000);
      buffer.toDecibels();
      expect(Math.abs(buffer.values[0] - thousandths / 1000)).toBeLessThan(0.002);
    }),
  );
});
