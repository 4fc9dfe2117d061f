import { PowerBuffer } from '../../../engine/signal/decibels.ts';
import { fftOfSize } from '../../../engine/signal/fft.ts';
import { hamming } from '../../../engine/signal/frames.ts';
import { resample } from '../../../engine/signal/resample.ts';
import type { Sound } from '../../../engine/signal/sound.ts';
import { melBank, melCepstrum } from '../mel.ts';

/** The 16 low-level descriptors of Schuller, Steidl and Batliner (2009), for 25 ms frames every 10 ms. */
export interface Descriptors {
  readonly energy: Float32Array;
  readonly cepstra: readonly Float32Array[];
  /** Per sample. */
  readonly zeroCrossings: Float32Array;
  /** The paper's harmonics-to-noise ratio: the autocorrelation's peak, from 0 to 1. */
  readonly voicing: Float32Array;
  /** Hertz. The set counts an unvoiced frame as 0. */
  readonly pitch: Float32Array;
}

export const CEPSTRAL_COEFFICIENTS = 12;

const RATE = 16_000;
const FRAME = 400;
const HOP = 160;
const PRE_EMPHASIS = 0.97;
const BANDS = 26;
/** HTK floors each band at one step of 16-bit audio. */
const BAND_FLOOR = 2 ** -15;
const SHORTEST_LAG = RATE / 500;
const VOICING_THRESHOLD = 0.55;

const fft = fftOfSize(512);
const taper = hamming(FRAME);
const sumBands = melBank({ bands: BANDS, bins: fft.bins, rate: RATE, ofMagnitudes: true });
const writeCepstrum = melCepstrum(BANDS, CEPSTRAL_COEFFICIENTS);

const windowed = new Float32Array(FRAME);
const power = new Float32Array(fft.bins);
const levels = new PowerBuffer(fft.bins);
const bands = new PowerBuffer(BANDS);
const lags = new Float32Array(fft.size / 2);

export function describeFrames(sound: Sound): Descriptors {
  const { samples } = resample(sound, RATE);
  const count = Math.max(0, Math.floor((samples.length - FRAME) / HOP) + 1);
  const contour = () => new Float32Array(count);
  const energy = contour();
  const cepstra = Array.from({ length: CEPSTRAL_COEFFICIENTS }, contour);
  const voicing = contour();
  const pitch = contour();

  for (let frame = 0; frame < count; frame++) {
    energy[frame] = emphasiseFrame(samples, frame * HOP);
    fft.powerSpectrum(windowed, power);
    measureBands();
    writeCepstrum(bands.values, cepstra, frame);
    voicing[frame] = autocorrelationPeak();
    if (voicing[frame] > VOICING_THRESHOLD) pitch[frame] = RATE / cepstralPeakLag();
  }
  return {
    energy,
    cepstra,
    zeroCrossings: zeroCrossingRates(samples, count),
    voicing,
    pitch: confirmed(pitch),
  };
}

/** Fills `windowed`, and returns its root mean square. */
function emphasiseFrame(samples: Float32Array, start: number): number {
  let previous = samples[start];
  let squares = 0;
  for (let i = 0; i < FRAME; i++) {
    const sample = samples[start + i];
    const value = (sample - PRE_EMPHASIS * previous) * taper[i];
    windowed[i] = value;
    squares += value * value;
    previous = sample;
  }
  return Math.sqrt(squares / FRAME);
}

/** Fills `bands` with natural logarithms. */
function measureBands(): void {
  const { values } = bands;
  sumBands(power, values);
  for (let band = 0; band < BANDS; band++) if (values[band] < BAND_FLOOR) values[band] = BAND_FLOOR;
  bands.toDecibels();
  for (let band = 0; band < BANDS; band++) values[band] *= Math.LN10 / 10;
}

function autocorrelationPeak(): number {
  fft.inverseOfReal(power, lags);
  let peak = 0;
  for (let lag = SHORTEST_LAG; lag < lags.length; lag++) {
    const size = Math.abs(lags[lag]);
    if (size > peak) peak = size;
  }
  return peak > 0 ? peak / lags[0] : 0;
}

function cepstralPeakLag(): number {
  levels.values.set(power);
  levels.toDecibels();
  fft.inverseOfReal(levels.values, lags);
  let best = SHORTEST_LAG;
  for (let lag = best + 1; lag < lags.length; lag++) if (lags[lag] > lags[best]) best = lag;
  return best;
}

/** Drops lone voiced frames. As in the challenge's data, the decision comes out one frame late. */
function confirmed(pitch: Float32Array): Float32Array {
  return pitch.map((next, i) => (i > 0 && (next > 0 || (i > 1 && pitch[i - 2] > 0)) ? pitch[i - 1] : 0));
}

/** Frames overlap, so crossings are counted once, in blocks that divide both the frame and the hop. */
function zeroCrossingRates(samples: Float32Array, count: number): Float32Array {
  const block = FRAME % HOP;
  const before = new Int32Array(Math.floor(samples.length / block) + 1);
  let crossings = 0;
  let wasNegative = Number(samples[0] < 0);
  for (let end = 1; end < before.length; end++) {
    for (let i = (end - 1) * block; i < end * block; i++) {
      const isNegative = Number(samples[i] < 0);
      crossings += isNegative ^ wasNegative;
      wasNegative = isNegative;
    }
    before[end] = crossings;
  }
  return new Float32Array(count).map(
    (_, frame) => (before[(frame * HOP + FRAME) / block] - before[(frame * HOP) / block]) / FRAME,
  );
}
