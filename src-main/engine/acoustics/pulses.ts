import { WaveformMatcher } from '../signal/waveform-matcher.ts';
import { clamp } from '../signal/statistics.ts';
import { HOP, RATE, type Run, runsOf } from './grid.ts';
import type { Pulses } from './tracks.ts';

/** A cycle may be this much longer or shorter than the pitch track says. */
const PERIOD_LEEWAY = 1.25;
/** Below this, one cycle is no repetition of the other, and the run of pulses breaks. */
const LEAST_SIMILARITY = 0.3;
/** A pulse's amplitude is taken over this share of a period on each side. */
const AMPLITUDE_REACH = 0.4;

/**
 * Marks the glottal cycles by waveform matching, which noise disturbs far less than peak picking does
 * (Titze and Liang 1993). Each voiced run is walked from its highest peak outwards.
 */
export function findPulses(samples: Float32Array, pitch: Float32Array): Pulses {
  const matcher = new WaveformMatcher(samples);
  const times: number[] = [];
  const periods: number[] = [];
  const amplitudes: number[] = [];

  for (const run of runsOf(pitch.length, (frame) => pitch[frame] > 0)) {
    const from = Math.max(0, (run.first - 0.5) * HOP);
    const to = Math.min(samples.length, (run.end - 0.5) * HOP);
    const anchor = highestPeak(samples, from, to);
    const earlier = walk(matcher, pitch, run, anchor, from).reverse();
    const places = [...earlier, anchor, ...walk(matcher, pitch, run, anchor, to), NaN];
    for (let i = 0; i < places.length - 1; i++) {
      if (Number.isNaN(places[i])) continue;
      times.push(places[i] / RATE);
      periods.push((places[i + 1] - places[i]) / RATE);
      amplitudes.push(amplitudeAt(samples, places[i], AMPLITUDE_REACH * periodAt(pitch, run, places[i])));
    }
  }
  return {
    times: new Float64Array(times),
    periods: new Float64Array(periods),
    amplitudes: new Float64Array(amplitudes),
  };
}

/** The places of the pulses from `anchor` towards `limit`, in samples, with NaN at each break. */
function walk(
  matcher: WaveformMatcher,
  pitch: Float32Array,
  run: Run,
  anchor: number,
  limit: number,
): number[] {
  const direction = limit > anchor ? 1 : -1;
  const places: number[] = [];
  for (let place = anchor; ;) {
    const period = periodAt(pitch, run, place);
    const nearest = direction * Math.floor(period / PERIOD_LEEWAY);
    const furthest = direction * Math.ceil(period * PERIOD_LEEWAY);
    const first = Math.round(place - period / 2);
    const matched = matcher.match(
      first,
      Math.round(period),
      Math.min(nearest, furthest),
      Math.max(nearest, furthest),
    );
    place += matched ? matcher.lag : direction * period;
    if (direction * (place - limit) > 0) return places;
    places.push(matched && matcher.similarity >= LEAST_SIMILARITY ? place : NaN);
  }
}

/** In samples. */
function periodAt(pitch: Float32Array, run: Run, place: number): number {
  return RATE / pitch[clamp(Math.round(place / HOP), run.first, run.end - 1)];
}

function highestPeak(samples: Float32Array, from: number, to: number): number {
  let peak = from;
  let height = 0;
  for (let i = from; i < to; i++) {
    if (Math.abs(samples[i]) > height) {
      height = Math.abs(samples[i]);
      peak = i;
    }
  }
  return peak;
}

/** Root mean square under a bell that is centred between samples, so that the sampling adds no shimmer. */
function amplitudeAt(samples: Float32Array, place: number, reach: number): number {
  const last = Math.min(samples.length - 1, Math.floor(place + reach));
  let energy = 0;
  let weights = 0;
  for (let i = Math.max(0, Math.ceil(place - reach)); i <= last; i++) {
    const x = (i - place) / reach;
    const bell = (1 - x * x) * (1 - x * x);
    energy += bell * bell * samples[i] * samples[i];
    weights += bell * bell;
  }
  return Math.sqrt(energy / weights);
}
