import { expect, it } from 'vitest';
import { positionOf } from '../../../src-main/reports/content/findings.ts';

const norms = { healthy: { low: 1, high: 2 }, flatVoice: 4 };

it.each([
  ['healthy', 0.5, 0.2, 10],
  ['healthy', 2, 1.5, 5],
  ['misheard', 1.5, 1, 4],
  ['borderline', 2.5, 1.9, 10],
  ['outside', 3, 2.1, 10],
  ['flat', 4, 3, 0],
  ['flat', 4.5, 1, 0],
])(
  'calls it %s at a distance of %d from %d, with %d of 10 heard as meant',
  (position, distance, low, heard) => {
    const summary = { takes: 10, distances: { sad: distance }, interval: { low }, heardAs: { sad: heard } };
    expect(positionOf('sad', summary, norms)).toBe(position);
  },
);

it('gives one take no margin of error', () => {
  const summary = { takes: 1, distances: { sad: 3 }, interval: null, heardAs: { sad: 1 } };
  expect(positionOf('sad', summary, norms)).toBe('outside');
});
