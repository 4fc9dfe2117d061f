import { HOP, RATE, STEP } from '../../../engine/acoustics/grid.ts';
import { prepare } from '../../../engine/acoustics/prepare.ts';
import { findPulses } from '../../../engine/acoustics/pulses.ts';
import { mean } from '../../../engine/signal/statistics.ts';
import type { Track } from '../../../engine/signal/track.ts';

/** Seconds. A longer interval is a break in the voice. */
const LONGEST_PERIOD = 0.02;
const LARGEST_RATIO = 1.3;

/** The times of the glottal pulses that go with a pitch track, in seconds. */
export function pulseTimes(samples: Float32Array, { start, step, values }: Track): Float64Array {
  const onGrid = new Float32Array(Math.ceil(samples.length / HOP)).map(
    (_, frame) => values[Math.round((frame * STEP - start) / step)] ?? NaN,
  );
  return findPulses(prepare({ samples, rate: RATE }).samples, onGrid).times;
}

/** Whether two intervals can be successive periods of one voice. False if either is missing. */
export function areNeighbours(first: number, second: number): boolean {
  const longer = Math.max(first, second);
  return longer <= LONGEST_PERIOD && longer <= LARGEST_RATIO * Math.min(first, second);
}

/** The intervals that are periods: short enough, and like at least one of those beside them. */
export function periodsAmong(intervals: Float64Array): Float64Array {
  return intervals.filter(
    (interval, i) => areNeighbours(interval, intervals[i - 1]) || areNeighbours(interval, intervals[i + 1]),
  );
}

/** The mean size of `deviation` over every stretch of `length` successive periods, in seconds. */
export function perturbation(
  intervals: Float64Array,
  length: number,
  deviation: (periods: Float64Array) => number,
): number {
  const sizes: number[] = [];
  for (let last = 1, unbroken = 1; last < intervals.length; last++) {
    unbroken = areNeighbours(intervals[last - 1], intervals[last]) ? unbroken + 1 : 1;
    if (unbroken >= length) sizes.push(Math.abs(deviation(intervals.subarray(last + 1 - length, last + 1))));
  }
  return mean(sizes);
}
