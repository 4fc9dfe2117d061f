import { analyse } from '../../../engine/acoustics/analyse.ts';
import { HOP, RATE, STEP, undefinedFrames } from '../../../engine/acoustics/grid.ts';
import { prepare } from '../../../engine/acoustics/prepare.ts';
import type { Tracks } from '../../../engine/acoustics/tracks.ts';
import { decibels, powerOf } from '../../../engine/signal/decibels.ts';
import { resample } from '../../../engine/signal/resample.ts';
import type { Sound, Span } from '../../../engine/signal/sound.ts';
import { spectrumReader } from '../frame-spectrum.ts';
import { melBank, melCepstrum } from '../mel.ts';
import {
  centroid,
  flatness,
  type FrameSpectrum,
  hammarbergIndex,
  highToLowRatio,
  peakLevel,
  rollOff,
  tilt,
} from '../spectral-shape.ts';

export const MEL_BANDS = 26;
export const CEPSTRA = 16;

/** Measures of any frame. Frequencies are taken as logarithms, whose spread is nearer to normal. */
export const SHAPES = {
  centroid: (spectrum) => Math.log2(centroid(spectrum)),
  roll_off_50: (spectrum) => Math.log2(rollOff(spectrum, 0.5)),
  roll_off_90: (spectrum) => Math.log2(rollOff(spectrum, 0.9)),
  hammarberg: hammarbergIndex,
  high_to_low: highToLowRatio,
  flatness_low: (spectrum) => flatness(spectrum, 100, 1000),
  flatness_middle: (spectrum) => flatness(spectrum, 1000, 3500),
  flatness_high: (spectrum) => flatness(spectrum, 3500, 7000),
  tilt_low: (spectrum) => tilt(spectrum, 50, 500),
  tilt_middle: (spectrum) => tilt(spectrum, 500, 1500),
  tilt_high: (spectrum) => tilt(spectrum, 1500, 5000),
} satisfies Record<string, (spectrum: FrameSpectrum) => number>;

const harmonic = (spectrum: FrameSpectrum, pitch: number, rank: number) =>
  peakLevel(spectrum, (rank - 0.4) * pitch, (rank + 0.4) * pitch);

/** The first harmonic against higher parts of a voiced frame, in dB: breathy or pressed (Hanson 1997). */
export const HARMONIC_DIFFERENCES = {
  h1_h2: (spectrum, pitch) => harmonic(spectrum, pitch, 1) - harmonic(spectrum, pitch, 2),
  h2_h4: (spectrum, pitch) => harmonic(spectrum, pitch, 2) - harmonic(spectrum, pitch, 4),
  h1_a1: (spectrum, pitch) => harmonic(spectrum, pitch, 1) - peakLevel(spectrum, 300, 1000),
  h1_a3: (spectrum, pitch) => harmonic(spectrum, pitch, 1) - peakLevel(spectrum, 2200, 3500),
} satisfies Record<string, (spectrum: FrameSpectrum, pitch: number) => number>;

/** The contours of a take's spoken stretch, so that the silence around it changes nothing. */
export interface Frames {
  readonly tracks: Tracks;
  /** The part of one of the engine's tracks that these contours cover. */
  readonly spoken: (values: Float32Array) => Float32Array;
  /** Which frames are voiced, and which are unvoiced speech: not the pauses. */
  readonly voiced: readonly number[];
  readonly voiceless: readonly number[];
  /** Semitones from 100 Hz; NaN where the voice is off. */
  readonly pitch: Float32Array;
  /** dB from the level of the loud vowels, like `bands`. */
  readonly level: Float32Array;
  readonly bands: readonly Float32Array[];
  readonly cepstra: readonly Float32Array[];
  /** In the order of `SHAPES`. */
  readonly shapes: readonly Float32Array[];
  /** In the order of `HARMONIC_DIFFERENCES`; NaN where the voice is off. */
  readonly harmonics: readonly Float32Array[];
}

/** dB below the loud vowels, for each bin. What lies deeper tells of the room and the codec, not of the voice. */
const DEPTH = 75;
/** dB from the loud vowels. */
const QUIETEST_CONSONANT = -35;

const readShort = spectrumReader(0.025);
/** Long enough to part the harmonics of a low voice. */
const readLong = spectrumReader(0.048);
const sumBands = melBank({ bands: MEL_BANDS, bins: 257, rate: RATE });
const writeCepstrum = melCepstrum(MEL_BANDS, CEPSTRA);

export function framesOf(recorded: Sound): Frames {
  const sound = resample(recorded, RATE);
  const { samples } = prepare(sound);
  const tracks = analyse(sound);
  const [first, end] = frameRange(tracks.speech ?? { start: 0, end: tracks.duration });
  const spoken = (values: Float32Array) => values.subarray(first, end);
  const hertz = spoken(tracks.pitch.values);
  const contours = (count: number) => Array.from({ length: count }, () => undefinedFrames(hertz.length));

  const shapeMeasures = Object.values(SHAPES);
  const harmonicMeasures = Object.values(HARMONIC_DIFFERENCES);
  const bands = contours(MEL_BANDS);
  const cepstra = contours(CEPSTRA);
  const shapes = contours(shapeMeasures.length);
  const harmonics = contours(harmonicMeasures.length);
  const floor = powerOf(tracks.speechLevel - DEPTH);
  const levels = new Float32Array(MEL_BANDS);

  for (let frame = 0; frame < hertz.length; frame++) {
    const centre = (first + frame) * HOP;
    const spectrum = readShort(samples, centre, floor);
    shapeMeasures.forEach((measure, i) => (shapes[i][frame] = measure(spectrum)));
    sumBands(spectrum.power, levels);
    for (let band = 0; band < MEL_BANDS; band++) {
      levels[band] = bands[band][frame] = decibels(levels[band] / floor) - DEPTH;
    }
    writeCepstrum(levels, cepstra, frame);
    if (hertz[frame] > 0) {
      const resolved = readLong(samples, centre, floor);
      harmonicMeasures.forEach((measure, i) => (harmonics[i][frame] = measure(resolved, hertz[frame])));
    }
  }

  const pitch = hertz.map((value) => 12 * Math.log2(value / 100));
  const level = spoken(tracks.intensity.values).map((value) => value - tracks.speechLevel);
  const all = Array.from(pitch.keys());
  const voiced = all.filter((frame) => hertz[frame] > 0);
  const voiceless = all.filter((frame) => Number.isNaN(hertz[frame]) && level[frame] > QUIETEST_CONSONANT);
  return { tracks, spoken, voiced, voiceless, pitch, level, bands, cepstra, shapes, harmonics };
}

function frameRange({ start, end }: Span): [number, number] {
  return [Math.ceil(start / STEP), Math.ceil(end / STEP)];
}
