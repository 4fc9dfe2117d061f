import type { Pulses } from './tracks.ts';

/** Neighbouring cycles that differ by more than these factors are a change of register or a misplaced pulse. */
const LARGEST_PERIOD_RATIO = 1.3;
const LARGEST_AMPLITUDE_RATIO = 1.6;
const FEWEST_PAIRS = 5;

/** Local jitter: the mean difference between neighbouring periods, as a share of the period. NaN if too few. */
export function jitter({ periods }: Pulses): number {
  return localPerturbation(periods, (i) => within(LARGEST_PERIOD_RATIO, periods[i], periods[i + 1]));
}

/** Local shimmer: the same for the amplitudes of neighbouring pulses. */
export function shimmer({ periods, amplitudes }: Pulses): number {
  return localPerturbation(
    amplitudes,
    (i) =>
      within(LARGEST_PERIOD_RATIO, periods[i], periods[i + 1]) &&
      within(LARGEST_AMPLITUDE_RATIO, amplitudes[i], amplitudes[i + 1]),
  );
}

function localPerturbation(values: Float64Array, comparesWithNext: (i: number) => boolean): number {
  let pairs = 0;
  let differences = 0;
  let sizes = 0;
  for (let i = 0; i < values.length - 1; i++) {
    if (!comparesWithNext(i)) continue;
    pairs++;
    differences += Math.abs(values[i + 1] - values[i]);
    sizes += (values[i + 1] + values[i]) / 2;
  }
  return pairs < FEWEST_PAIRS ? NaN : differences / sizes;
}

/** False if either is NaN. */
function within(ratio: number, a: number, b: number): boolean {
  return a <= ratio * b && b <= ratio * a;
}
