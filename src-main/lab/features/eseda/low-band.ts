import { RATE } from '../../../engine/acoustics/grid.ts';
import { resample } from '../../../engine/signal/resample.ts';
import { pearson } from '../../../engine/signal/statistics.ts';

/** Hertz. The band below half of this rate carries the pitch (Hermes 1988). */
export const LOW_RATE = 2500;
const LEAST_CORRELATION = 0.52;

export function lowBand(samples: Float32Array): Float32Array {
  return resample({ samples, rate: RATE }, LOW_RATE).samples;
}

/** A sieve finds a pitch in any noise. It counts where the periods before and after `time` are alike (Hermes 1988). */
export function repeatsAt(low: Float32Array, time: number, pitch: number): boolean {
  const period = Math.round(LOW_RATE / pitch);
  const middle = Math.round(time * LOW_RATE);
  if (!(middle >= period && middle + period <= low.length)) return false;
  return (
    pearson(low.subarray(middle - period, middle), low.subarray(middle, middle + period)) >= LEAST_CORRELATION
  );
}
