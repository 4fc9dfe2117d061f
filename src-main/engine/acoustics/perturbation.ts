import { clamp } from '../signal/statistics.ts';
import type { Pulses } from './tracks.ts';

/**
 * Neighbouring cycles that differ by a large factor are a change of register or a misplaced pulse. They count less
 * and less between these two factors, since at a sharp limit the faintest noise could swing the result.
 */
const PERIOD_RATIOS = { full: 1.2, none: 1.4 };
const AMPLITUDE_RATIOS = { full: 1.4, none: 1.8 };
const FEWEST_PAIRS = 5;

/** Local jitter: the mean difference between neighbouring periods, as a share of the period. NaN if too few. */
export function jitter({ periods }: Pulses): number {
  return localPerturbation(periods, (i) => pairWeight(periods, i, PERIOD_RATIOS));
}

/** Local shimmer: the same for the amplitudes of neighbouring pulses. */
export function shimmer({ periods, amplitudes }: Pulses): number {
  return localPerturbation(
    amplitudes,
    (i) => pairWeight(periods, i, PERIOD_RATIOS) * pairWeight(amplitudes, i, AMPLITUDE_RATIOS),
  );
}

function localPerturbation(values: Float64Array, weightWithNext: (i: number) => number): number {
  let pairs = 0;
  let differences = 0;
  let sizes = 0;
  for (let i = 0; i < values.length - 1; i++) {
    const weight = weightWithNext(i);
    if (!(weight > 0)) continue;
    pairs += weight;
    differences += weight * Math.abs(values[i + 1] - values[i]);
    sizes += (weight * (values[i + 1] + values[i])) / 2;
  }
  return pairs < FEWEST_PAIRS ? NaN : differences / sizes;
}

/** NaN if either value is. */
function pairWeight(values: Float64Array, i: number, { full, none }: typeof PERIOD_RATIOS): number {
  const ratio = Math.max(values[i] / values[i + 1], values[i + 1] / values[i]);
  return clamp((none - ratio) / (none - full), 0, 1);
}
