import { describe, expect, test } from 'vitest';
import { resample } from '../../../src-main/engine/signal/resample.ts';

const tone = (hertz, rate, seconds = 1.5) => ({
  rate,
  samples: new Float32Array(rate * seconds).map((_, i) => Math.sin((2 * Math.PI * hertz * i) / rate)),
});
const largestInside = (samples) => samples.subarray(200, -200).reduce((a, x) => Math.max(a, Math.abs(x)), 0);

describe('resampling to 16 kHz', () => {
  test.each([8000, 11_025, 22_050, 44_100, 48_000, 88_200, 96_000])(
    'keeps the length, level and phase of a tone at %i Hz',
    (rate) => {
      const wanted = tone(3000, 16_000, 2).samples;
      const { samples } = resample(tone(3000, rate, 2), 16_000);
      expect(samples.length).toBe(wanted.length);
      expect(largestInside(samples.map((x, i) => x - wanted[i]))).toBeLessThan(0.002);
    },
  );

  test.each([44_100, 48_000, 88_200])(
    'is flat to 6.4 kHz and keeps aliases 70 dB down from %i Hz',
    (rate) => {
      expect(largestInside(resample(tone(6390, rate), 16_000).samples)).toBeCloseTo(1, 2);
      for (const hertz of [8300, 9500, 12_100, 15_000, 20_100]) {
        expect(largestInside(resample(tone(hertz, rate), 16_000).samples)).toBeLessThan(10 ** (-70 / 20));
      }
    },
  );

  test('takes an empty sound, and refuses a rate of nothing', () => {
    for (const rate of [44_100, 48_000]) expect(resample(tone(100, rate, 0), 16_000).samples).toHaveLength(0);
    expect(() => resample({ rate: 0, samples: new Float32Array(4) }, 16_000)).toThrow(RangeError);
  });
});
