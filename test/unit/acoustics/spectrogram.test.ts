import { expect, test } from 'vitest';
import { spectrogram } from '../../../src-main/engine/acoustics/spectrogram.ts';

const sweep = (rate, seconds) => ({
  rate,
  samples: new Float32Array(rate * seconds).map((_, i) => {
    const time = i / rate;
    return Math.sin(2 * Math.PI * (500 * time + (2000 * time * time) / seconds));
  }),
});

test.each([
  [48_000, 1],
  [16_000, 20],
])('a sweep at %i Hz over %i s is darkest along its frequency', (rate, seconds) => {
  const { columns, rows, topHz, shades } = spectrogram(sweep(rate, seconds));
  expect(shades).toHaveLength(columns * rows);
  expect(shades.length).toBeLessThanOrEqual(240_000);
  for (const share of [0.1, 0.5, 0.9]) {
    const column = shades.subarray(share * columns * rows, (share * columns + 1) * rows);
    const darkest = column.indexOf(Math.max(...column));
    expect(Math.abs((darkest * topHz) / rows - (500 + 4000 * share))).toBeLessThan(60);
  }
});

test.each([0, 8000])('%i samples of silence are blank', (length) => {
  expect(new Set(spectrogram({ rate: 16_000, samples: new Float32Array(length) }).shades)).toEqual(
    new Set([0]),
  );
});
