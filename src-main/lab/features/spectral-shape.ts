import { decibels } from '../../engine/signal/decibels.ts';

/** One frame's power spectrum, and the same in dB. Its measures take frequencies in hertz. */
export interface FrameSpectrum {
  readonly power: Float32Array;
  readonly levels: Float32Array;
  readonly binWidth: number;
}

function bandPower({ power, binWidth }: FrameSpectrum, low: number, high: number): number {
  let total = 0;
  for (let bin = Math.ceil(low / binWidth), end = high / binWidth; bin < end; bin++) total += power[bin];
  return total;
}

/** dB. */
export function peakLevel({ levels, binWidth }: FrameSpectrum, low: number, high: number): number {
  let peak = -Infinity;
  const end = Math.min(levels.length, high / binWidth);
  for (let bin = Math.ceil(low / binWidth); bin < end; bin++) if (levels[bin] > peak) peak = levels[bin];
  return peak;
}

/** The least-squares slope of the levels, in dB per kilohertz. */
export function tilt({ levels, binWidth }: FrameSpectrum, low: number, high: number): number {
  const first = Math.ceil(low / binWidth);
  const count = Math.ceil(high / binWidth) - first;
  let moment = 0;
  for (let i = 0; i < count; i++) moment += levels[first + i] * (i - (count - 1) / 2);
  return ((12 * moment) / (count * (count * count - 1))) * (1000 / binWidth);
}

/** The geometric over the arithmetic mean of the power, in dB: 0 for a flat spectrum, else negative. */
export function flatness(spectrum: FrameSpectrum, low: number, high: number): number {
  const first = Math.ceil(low / spectrum.binWidth);
  const count = Math.ceil(high / spectrum.binWidth) - first;
  let total = 0;
  for (let i = 0; i < count; i++) total += spectrum.levels[first + i];
  return total / count - decibels(bandPower(spectrum, low, high) / count);
}

/** How far the strongest peak below 2 kHz stands above that from 2 to 5 kHz, in dB (Hammarberg et al. 1980). */
export function hammarbergIndex(spectrum: FrameSpectrum): number {
  return peakLevel(spectrum, 0, 2000) - peakLevel(spectrum, 2000, 5000);
}

/** The power from 1 to 5 kHz against that below, in dB. */
export function highToLowRatio(spectrum: FrameSpectrum): number {
  return decibels(bandPower(spectrum, 1000, 5000) / bandPower(spectrum, 50, 1000));
}

/** Hertz. */
export function centroid({ power, binWidth }: FrameSpectrum): number {
  let total = 0;
  let moment = 0;
  for (let bin = 1; bin < power.length; bin++) {
    total += power[bin];
    moment += power[bin] * bin;
  }
  return (binWidth * moment) / total;
}

/** The frequency below which a share of the power lies. */
export function rollOff(spectrum: FrameSpectrum, share: number): number {
  const { power, binWidth } = spectrum;
  let remaining = share * bandPower(spectrum, binWidth, binWidth * power.length);
  let bin = 1;
  for (; bin < power.length - 1 && remaining > power[bin]; bin++) remaining -= power[bin];
  return binWidth * (bin - 0.5 + remaining / power[bin]);
}
