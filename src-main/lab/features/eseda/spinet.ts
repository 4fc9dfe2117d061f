// The spatial pitch network of Cohen, Grossberg and Wyse (1995): the energy in a bank of auditory filters is
// sharpened by lateral inhibition and summed over harmonics. Only the filters' energies are needed, so they are
// read off each frame's spectrum. The model does not tell voice from noise, so Hermes's test does.

import { RATE, runsOf, undefinedFrames } from '../../../engine/acoustics/grid.ts';
import { ShortSpectrum } from '../../../engine/acoustics/short-spectrum.ts';
import { sum } from '../../../engine/signal/statistics.ts';
import { timeOfFrame, type Track } from '../../../engine/signal/track.ts';
import { centredTrack, firstSample } from './frames.ts';
import { harmonicSieve } from './harmonic-sieve.ts';
import { linearMap } from './linear-map.ts';
import { lowBand, repeatsAt } from './low-band.ts';

/** Seconds. */
const WINDOW = 0.04;
const STEP = 0.005;
const FILTERS = 250;
/** Hertz. */
const LOWEST = 70;
const HIGHEST = 5000;
const CEILING = 500;
/** The widths of a filter's excitatory centre and inhibitory surround, as shares of its bandwidth. */
const CENTRE = 0.4;
const SURROUND = 0.6;
/** Octaves a frame, and seconds. */
const STEEPEST_GLIDE = 0.1;
const SHORTEST_TONE = 0.03;

// The equivalent rectangular bandwidth and its scale (Glasberg and Moore 1990).
const bandwidthAt = (hertz: number) => 24.7 * (1 + 0.00437 * hertz);
const erbOf = (hertz: number) => Math.log(1 + 0.00437 * hertz);
const SPACING = (erbOf(HIGHEST) - erbOf(LOWEST)) / (FILTERS - 1);
const CENTRES = Array.from({ length: FILTERS }, (_, i) => Math.expm1(erbOf(LOWEST) + i * SPACING) / 0.00437);

/** The power response of a fourth-order gammatone filter. */
function gammatone(centre: number, hertz: number, width: number): number {
  const response = 1 / (1 + ((hertz - centre) / (width * 1.019 * bandwidthAt(centre))) ** 2);
  return response * response * response * response;
}

/** The gain of the outer and middle ear. */
const earGain = (hertz: number) => (hertz / 1000) * Math.exp(-hertz / 1000);

function field(centre: number, width: number): Float64Array {
  const weights = Float64Array.from(CENTRES, (hertz) => gammatone(centre, hertz, width));
  const area = sum(weights);
  return weights.map((weight) => weight / area);
}

const spectrum = new ShortSpectrum(WINDOW * RATE, RATE);
const filter = linearMap(
  CENTRES.map((centre) => {
    const gain = earGain(centre) ** 2;
    return new Float64Array(spectrum.power.length).map(
      (_, bin) => gain * gammatone(centre, bin * spectrum.binWidth, 1),
    );
  }),
);
const inhibit = linearMap(
  CENTRES.map((centre) => {
    const surround = field(centre, SURROUND);
    return field(centre, CENTRE).map((weight, i) => weight - surround[i]);
  }),
);
const likeliestPitch = harmonicSieve({
  lowest: LOWEST,
  highest: CEILING,
  channels: FILTERS,
  channelOf: (hertz) => (erbOf(hertz) - erbOf(LOWEST)) / SPACING,
  weight: (rank) => 1 - 0.15 * Math.log2(rank),
});

const activity = new Float32Array(FILTERS);
const contrast = new Float32Array(FILTERS);

/** Hertz; NaN where the voice is off. */
export function spinetPitch(samples: Float32Array): Track {
  const low = lowBand(samples);
  const track = centredTrack(samples, WINDOW, STEP);
  for (let frame = 0; frame < track.values.length; frame++) {
    filter(spectrum.at(samples, firstSample(track, frame, 0)), activity);
    for (let i = 0; i < FILTERS; i++) activity[i] = Math.sqrt(activity[i]);
    inhibit(activity, contrast);
    for (let i = 0; i < FILTERS; i++) contrast[i] = Math.max(0, contrast[i]);
    const pitch = likeliestPitch(contrast);
    if (repeatsAt(low, timeOfFrame(track, frame), pitch)) track.values[frame] = pitch;
  }
  return { ...track, values: withoutStrays(track.values) };
}

/** A few samples of noise often pass the test by chance, but not at one pitch for long. */
function withoutStrays(pitch: Float32Array): Float32Array {
  const kept = undefinedFrames(pitch.length);
  const glidesOn = (frame: number) => Math.abs(Math.log2(pitch[frame + 1] / pitch[frame])) < STEEPEST_GLIDE;
  for (const { first, end } of runsOf(pitch.length, glidesOn)) {
    if ((end - first) * STEP >= SHORTEST_TONE) kept.set(pitch.subarray(first, end + 1), first);
  }
  return kept;
}
