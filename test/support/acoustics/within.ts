import { expect } from 'vitest';

/** Fails unless `measured` is within `share` of `truth`, and so on NaN. */
export function expectWithin(share, measured, truth, label = '') {
  expect(Math.abs(measured / truth - 1), `${label} ${measured} against ${truth}`).toBeLessThanOrEqual(share);
}
