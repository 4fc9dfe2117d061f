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
