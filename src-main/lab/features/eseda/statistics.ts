// What Appendix B of the thesis asks of each kind of analysis.

import { decibels, powerOf } from '../../../engine/signal/decibels.ts';
import { defined, fitLine, mean, median, standardDeviation, sum } from '../../../engine/signal/statistics.ts';
import { timeOfFrame, type Track } from '../../../engine/signal/track.ts';
import { steps } from '../contours.ts';
import type { Statistics } from '../group.ts';
import { summarise } from '../summary.ts';
import { BAND_WIDTH } from './long-term-spectrum.ts';
import { periodsAmong, perturbation } from './point-process.ts';

type Values = Float32Array | Float64Array;

export const min = (values: Values) => summarise(values).min;
export const max = (values: Values) => summarise(values).max;
export const sd = standardDeviation;
/** The level of the mean power. */
export const meanLevel = (levels: Values) => decibels(mean(Array.from(levels, powerOf)));

/** The voiced frames of a pitch track. */
export interface Melody {
  readonly times: Float64Array;
  readonly hertz: Float64Array;
}

export function melodyOf(pitch: Track): Melody {
  const times = Array.from(pitch.values, (hertz, frame) => (hertz > 0 ? timeOfFrame(pitch, frame) : NaN));
  return { times: defined(times), hertz: defined(pitch.values) };
}

const perSecond = (moves: Float64Array, times: Float64Array) =>
  sum(moves.map(Math.abs)) / (times[times.length - 1] - times[0]);

export const PITCH: Statistics<Melody> = {
  min: ({ hertz }) => min(hertz),
  max: ({ hertz }) => max(hertz),
  median: ({ hertz }) => median(hertz),
  mean: ({ hertz }) => mean(hertz),
  sd: ({ hertz }) => sd(hertz),
  // Hertz a second.
  slope: ({ hertz, times }) => perSecond(steps(hertz), times),
  // Semitones a second, with whole octaves taken out of each step.
  slope_without_jumps: ({ hertz, times }) =>
    perSecond(
      steps(hertz.map(Math.log2)).map((octaves) => 12 * (octaves - Math.round(octaves))),
      times,
    ),
};

/** Hertz a second. */
export const trend = ({ times, hertz }: Melody) => fitLine(times, hertz).slope;

/** Hertz. The thesis names this frequency in 3.1. It names no band and no time, so those are ours. */
const PROBE_FREQUENCY = 1500;
const PROBE_BAND = 10;
/** Seconds. */
const PROBE_TIME = 0.5;

const between = (levels: Float32Array, low: number, high: number) =>
  levels.subarray(low / BAND_WIDTH, high / BAND_WIDTH);
const centreOf = (band: number) => (band + 0.5) * BAND_WIDTH;

/** How far the region of the singer's formant stands above its two flanks. */
function peakHeight(levels: Float32Array, average: (levels: Values) => number): number {
  const flanks = average(
    Float32Array.of(average(between(levels, 1700, 2400)), average(between(levels, 3200, 4200))),
  );
  return average(between(levels, 2400, 3200)) - flanks;
}

export const SPECTRUM: Statistics<Float32Array> = {
  lowest_hz: () => 0,
  highest_hz: (levels) => levels.length * BAND_WIDTH,
  bins: (levels) => levels.length,
  bin_width: () => BAND_WIDTH,
  bin_of_1500_hz: () => PROBE_FREQUENCY / BAND_WIDTH + 0.5,
  at_1500_hz: (levels) => mean(between(levels, PROBE_FREQUENCY - BAND_WIDTH, PROBE_FREQUENCY + BAND_WIDTH)),
  in_bin_10: (levels) => levels[PROBE_BAND - 1],
  min,
  min_hz: (levels) => centreOf(summarise(levels).minPosition),
  max_hz: (levels) => centreOf(summarise(levels).maxPosition),
  max,
  mean: meanLevel,
  slope: (levels) => meanLevel(between(levels, 1000, 4000)) - meanLevel(between(levels, 0, 1000)),
  peak_height: (levels) => peakHeight(levels, meanLevel),
  peak_height_db: (levels) => peakHeight(levels, mean),
  sd,
};

const countBefore = (times: Float64Array) =>
  times.length > 0 ? times.filter((time) => time <= PROBE_TIME).length : NaN;
const periodsOf = (times: Float64Array) => periodsAmong(steps(times));

/** Of the pulses' times. Indices count from 1. */
export const PULSES: Statistics<Float64Array> = {
  count: (times) => times.length,
  low_index: countBefore,
  high_index: (times) => countBefore(times) + 1,
  nearest_index: (times) => summarise(times.map((time) => Math.abs(time - PROBE_TIME))).minPosition + 1,
  period_count: (times) => periodsOf(times).length,
  period_mean: (times) => mean(periodsOf(times)),
  period_sd: (times) => sd(periodsOf(times)),
};

const absoluteJitter =
  (length: number, deviation: (periods: Float64Array) => number) => (times: Float64Array) =>
    perturbation(steps(times), length, deviation);
const relative = (jitter: (times: Float64Array) => number) => (times: Float64Array) =>
  jitter(times) / mean(periodsOf(times));
const fromMiddle = (periods: Float64Array) => periods[periods.length >> 1] - mean(periods);
const local = absoluteJitter(2, (periods) => periods[1] - periods[0]);

export const JITTER: Statistics<Float64Array> = {
  local: relative(local),
  local_absolute: local,
  rap: relative(absoluteJitter(3, fromMiddle)),
  ppq5: relative(absoluteJitter(5, fromMiddle)),
  ddp: relative(absoluteJitter(3, (periods) => periods[2] - 2 * periods[1] + periods[0])),
};
