// The spatial pitch network of Cohen, Grossberg and Wyse (1995): the energy in a bank of auditory filters is
// sharpened by lateral inhibition and summed over harmonics. Only the filters' energies are needed, so they are
// read off each frame's spectrum. The model does not tell voice from noise, so Hermes's test does.

import { HOP, RATE, runsOf, undefinedFrames } from '../../../engine/acoustics/grid.ts';
import { ShortSpectrum } from '../../../engine/acoustics/short-spectrum.ts';
import { peakBetween } from '../../../engine/acoustics/voicing.ts';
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
/** Of the sound's peak amplitude. */
const SILENCE = 0.03;
/** Octaves a frame, and seconds. */
const STEEPEST_GLIDE = 0.1;
const SHORTEST_TONE = 0.03;

// The equivalent rectangular bandwidth and its scale (Glasberg and Moore 1990).
const bandwidthAt = (hertz: number) => 24.7 * (1 + 0.00437 * hertz);
const erbOf = (hertz: number) => Math.log(1 + 0.00437 * hertz);
const SPACING = (erbOf(HIGHEST) - erbOf(LOWEST)) / (FILTERS - 1);
const CENTRES = new Float64Array(FILTERS).map((_, i) => Math.expm1(erbOf(LOWEST) + i * SPACING) / 0.00437);

/** The power response of a fourth-order gammatone filter. */
function gammatone(centre: number, hertz: number, width: number): number {
  const response = 1 / (1 + ((hertz - centre) / (width * 1.019 * bandwidthAt(centre))) ** 2);
  return response * response * response * response;
}

/** The gain of the outer and middle ear. */
const earGain = (hertz: number) => (hertz / 1000) * Math.exp(-hertz / 1000);

function field(centre: number, width: number): Float64Array {
  const weights = CENTRES.map((hertz) => gammatone(centre, hertz, width));
  const area = sum(weights);
  return weights.map((weight) => weight / area);
}

const spectrum = new ShortSpectrum(WINDOW * RATE, RATE);
const filter = linearMap(FILTERS, (channel) => {
  const gain = earGain(CENTRES[channel]) ** 2;
  const response = (bin: number) => gain * gammatone(CENTRES[channel], bin * spectrum.binWidth, 1);
  return new Float64Array(spectrum.power.length).map((_, bin) => response(bin));
});
const inhibit = linearMap(FILTERS, (channel) => {
  const surround = field(CENTRES[channel], SURROUND);
  return field(CENTRES[channel], CENTRE).map((weight, i) => weight - surround[i]);
});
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
  const silence = SILENCE * peakBetween(samples, 0, samples.length);
  const track = centredTrack(samples, WINDOW, STEP);
  for (let frame = 0; frame < track.values.length; frame++) {
    const centre = firstSample(track, frame, 0);
    if (peakBetween(samples, centre - HOP / 2, centre + HOP / 2) <= silence) continue;
    filter(spectrum.at(samples, centre), activity);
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
