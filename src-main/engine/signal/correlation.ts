import { PEAK_MARGIN, refinePeak } from './peak.ts';

/**
 * Σ x[t] · x[t + lag] over `length` samples from `first`, for four lags from `lag` up, written to `sums` from
 * `at`. Taking four at once reads each sample once instead of four times. The samples must all exist.
 */
export function correlateFourLags(
  samples: Float32Array,
  first: number,
  length: number,
  lag: number,
  sums: Float32Array,
  at: number,
): void {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let later0 = samples[first + lag];
  let later1 = samples[first + lag + 1];
  let later2 = samples[first + lag + 2];
  for (let t = first, ahead = first + lag + 3, end = first + length; t < end; t++, ahead++) {
    const sample = samples[t];
    const later3 = samples[ahead];
    sum0 += sample * later0;
    sum1 += sample * later1;
    sum2 += sample * later2;
    sum3 += sample * later3;
    later0 = later1;
    later1 = later2;
    later2 = later3;
  }
  sums[at] = sum0;
  sums[at + 1] = sum1;
  sums[at + 2] = sum2;
  sums[at + 3] = sum3;
}

/** Finds where a stretch of a sound best repeats, to a fraction of a sample. */
export class WaveformMatcher {
  /** Of the last match, in samples. */
  lag = NaN;
  /** Of the last match: the normalised correlation, at most 1. */
  similarity = NaN;
  readonly #samples: Float32Array;
  readonly #scores = new Float32Array(512);

  constructor(samples: Float32Array) {
    this.#samples = samples;
  }

  /**
   * Compares `length` samples from `first` with those `lowest` to `highest` samples later (earlier, if negative).
   * False if no peak lies in that range, or if it reaches beyond the sound.
   */
  match(first: number, length: number, lowest: number, highest: number): boolean {
    const samples = this.#samples;
    const scores = this.#scores;
    const firstLag = lowest - PEAK_MARGIN;
    const count = (highest + PEAK_MARGIN - firstLag + 4) & ~3;
    if (first + Math.min(0, firstLag) < 0) return false;
    if (first + length + Math.max(0, firstLag + count) > samples.length) return false;

    let own = 0;
    let other = 0;
    for (let t = first, end = first + length; t < end; t++) {
      own += samples[t] * samples[t];
      other += samples[t + firstLag] * samples[t + firstLag];
    }
    for (let i = 0; i < count; i += 4) correlateFourLags(samples, first, length, firstLag + i, scores, i);
    for (let i = 0, t = first + firstLag; i < count; i++, t++) {
      scores[i] /= Math.sqrt(own * other);
      other += samples[t + length] * samples[t + length] - samples[t] * samples[t];
    }

    let best = -1;
    for (let i = PEAK_MARGIN; i <= highest - firstLag; i++) {
      const isPeak = scores[i] > scores[i - 1] && scores[i] >= scores[i + 1];
      if (isPeak && (best < 0 || scores[i] > scores[best])) best = i;
    }
    if (best < 0) return false;
    const { offset, height } = refinePeak(scores, best);
    this.lag = firstLag + best + offset;
    this.similarity = Math.min(1, height);
    return true;
  }
}
