import { PowerBuffer } from '../signal/decibels.ts';
import { fftOfSize } from '../signal/fft.ts';
import { HOP, RATE, undefinedFrames } from './grid.ts';
import { PITCH_FLOOR } from './pitch-candidates.ts';
import { ShortSpectrum } from './short-spectrum.ts';

/** 48 ms resolves the harmonics of a low male voice. */
const spectrum = new ShortSpectrum(0.048 * RATE, RATE);
/** The cepstrum of the band below 4 kHz, which every microphone and codec keeps, has this rate. */
const CEPSTRUM_RATE = 8000;
const fft = fftOfSize(CEPSTRUM_RATE / spectrum.binWidth);
/** The trend is fitted from 1 ms, where the vocal tract's part ends, to the longest period. */
const FIRST = CEPSTRUM_RATE / 1000;
const END = Math.ceil((1.1 * CEPSTRUM_RATE) / PITCH_FLOOR);
/** The peak is sought this far on each side of the pitch period. */
const LEEWAY = 0.05;

const levels = new PowerBuffer(fft.bins);
const cepstrum = new PowerBuffer(END);

/** How far the cepstral peak at the pitch period stands above the trend, in dB (Hillenbrand et al. 1994). */
export function trackCepstralPeak(samples: Float32Array, pitch: Float32Array): Float32Array {
  const prominences = undefinedFrames(pitch.length);
  for (let frame = 0; frame < pitch.length; frame++) {
    if (pitch[frame] > 0)
      prominences[frame] = prominence(spectrum.at(samples, frame * HOP), CEPSTRUM_RATE / pitch[frame]);
  }
  return prominences;
}

function prominence(power: Float32Array, period: number): number {
  for (let bin = 0; bin < fft.bins; bin++) levels.values[bin] = power[bin];
  levels.toDecibels();
  const { values } = cepstrum;
  fft.inverseOfReal(levels.values, values);
  for (let i = 0; i < END; i++) values[i] = values[i] * values[i] + 1e-6;
  cepstrum.toDecibels();

  const count = END - FIRST;
  const middle = (FIRST + END - 1) / 2;
  let total = 0;
  let moment = 0;
  for (let i = FIRST; i < END; i++) {
    total += values[i];
    moment += values[i] * (i - middle);
  }
  const slope = (12 * moment) / (count * (count * count - 1));

  let peak = -Infinity;
  const last = Math.min(END - 1, Math.ceil(period * (1 + LEEWAY)));
  for (let i = Math.floor(period * (1 - LEEWAY)); i <= last; i++) peak = Math.max(peak, values[i]);
  return peak - (total / count + slope * (period - middle));
}
