import { RATE } from '../../../engine/acoustics/grid.ts';
import { peakBetween } from '../../../engine/acoustics/voicing.ts';
import { fftOfSize, fftSizeFor } from '../../../engine/signal/fft.ts';
import { hann } from '../../../engine/signal/frames.ts';
import { PEAK_MARGIN } from '../../../engine/signal/peak.ts';
import { gaussian, meanBetween } from './frames.ts';

/** Hertz. */
export const PITCH_FLOOR = 75;
/** In samples. */
const LONGEST_PERIOD = Math.floor(RATE / PITCH_FLOOR);
export const LAGS = LONGEST_PERIOD + 2 + PEAK_MARGIN;

/** One way of telling how well a frame repeats at each lag. */
export interface Correlator {
  /** Samples that a frame takes. */
  readonly length: number;
  /** Writes `LAGS` normalised correlations, and returns the frame's peak amplitude. */
  readonly correlate: (samples: Float32Array, first: number, correlation: Float32Array) => number;
}

/** The autocorrelation of the windowed frame, over that of the window (Boersma 1993). */
function autocorrelator(window: Float32Array, size: number): Correlator {
  const { length } = window;
  const fft = fftOfSize(size);
  const frame = new Float32Array(length);
  const power = new Float32Array(fft.bins);
  const autocorrelate = (values: Float32Array, lags: Float32Array) => {
    fft.powerSpectrum(values, power);
    fft.inverseOfReal(power, lags);
    for (let lag = LAGS - 1; lag >= 0; lag--) lags[lag] /= lags[0];
  };
  const ofWindow = new Float32Array(LAGS);
  autocorrelate(window, ofWindow);

  const middle = length >> 1;
  return {
    length,
    correlate(samples, first, correlation) {
      const offset = meanBetween(samples, first + middle - LONGEST_PERIOD, first + middle + LONGEST_PERIOD);
      for (let i = 0; i < length; i++) frame[i] = (samples[first + i] - offset) * window[i];
      autocorrelate(frame, correlation);
      for (let lag = 0; lag < LAGS; lag++) correlation[lag] /= ofWindow[lag];
      return peakAround(frame, middle);
    },
  };
}

/** One longest period against the same length further on, with no window (Talkin 1995). */
function crossCorrelator(): Correlator {
  const span = LONGEST_PERIOD - 1;
  const length = 2 * LONGEST_PERIOD + 1;
  const fft = fftOfSize(fftSizeFor(span + LAGS));
  const frame = new Float32Array(span + LAGS);

  return {
    length,
    correlate(samples, first, correlation) {
      const offset = meanBetween(samples, first, first + length - 1);
      const available = Math.min(frame.length, samples.length - first);
      for (let i = 0; i < available; i++) frame[i] = samples[first + i] - offset;
      frame.fill(0, available);
      fft.crossCorrelate(frame, 0, span, 0, LAGS, correlation);

      const own = correlation[0];
      for (let lag = 0, other = own; lag < LAGS; lag++) {
        // Where the later stretch is all but silent, only rounding errors are left to compare.
        correlation[lag] = other > 1e-6 * own ? correlation[lag] / Math.sqrt(own * other) : 0;
        other += frame[lag + span] * frame[lag + span] - frame[lag] * frame[lag];
      }
      return peakAround(frame, LONGEST_PERIOD);
    },
  };
}

function peakAround(frame: Float32Array, middle: number): number {
  return peakBetween(frame, middle - (LONGEST_PERIOD >> 1) - 1, middle + (LONGEST_PERIOD >> 1) + 1);
}

const periods = (count: number) => Math.round((count * RATE) / PITCH_FLOOR);

export const shortAutocorrelation = autocorrelator(hann(periods(3)), 1024);
/** For harmonicity. The window's tails are too faint for their wrapping round to matter. */
export const longAutocorrelation = autocorrelator(gaussian(periods(9)), 2048);
export const crossCorrelation = crossCorrelator();
