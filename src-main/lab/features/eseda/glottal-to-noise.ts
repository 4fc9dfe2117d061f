// Glottal-to-noise excitation (Michaelis, Gramss and Strube 1997). A glottal pulse excites all frequencies at once,
// so the envelopes of different bands of the excitation rise and fall together. Turbulent noise has no such link.

import { RATE as SOUND_RATE } from '../../../engine/acoustics/grid.ts';
import { correlateFourLags } from '../../../engine/signal/correlation.ts';
import { fftOfSize } from '../../../engine/signal/fft.ts';
import { cutFrame, hann } from '../../../engine/signal/frames.ts';
import { levinson } from '../../../engine/signal/lpc.ts';
import { resample } from '../../../engine/signal/resample.ts';

/** Hertz. */
const RATE = 10_000;
const BANDWIDTH = 1000;
const SPACING = 80;
/** Their centres run from 500 to 4500 Hz. */
export const GNE_BANDS = 51;
/** Bands that overlap by more than half would agree even on noise. */
const LEAST_APART = Math.ceil(BANDWIDTH / 2 / SPACING);

const PREDICTOR_ORDER = 13;
const PREDICTOR_HOP = 0.01 * RATE;
const predictorWindow = hann(0.03 * RATE);

/** The excitation is filtered in blocks. An envelope is narrow, so a quarter of the samples hold it. */
const blockFft = fftOfSize(2048);
const envelopeFft = fftOfSize(512);
const DECIMATION = blockFft.size / envelopeFft.size;
/** Envelope samples at each end of a block that the filter's wrapping round has spoilt. */
const MARGIN = 16;
const USABLE = envelopeFft.size - 2 * MARGIN;
/** Envelopes are compared at this many lags, from one sample (0.4 ms) early. */
const LAGS = 3;

const PAIRS = Array.from({ length: GNE_BANDS }, (_, high) =>
  Array.from({ length: Math.max(0, high - LEAST_APART + 1) }, (_, low) => ({ low, high })),
).flat();

/** For each pair of bands, the highest correlation of their envelopes over the whole sound. */
export function envelopeCorrelations(samples: Float32Array): Float64Array {
  const excitation = inverseFilter(resample({ samples, rate: SOUND_RATE }, RATE).samples);
  const count = Math.floor(excitation.length / DECIMATION);
  const envelopes = new Float32Array(GNE_BANDS * envelopeFft.size);
  const sums = new Float64Array(GNE_BANDS);
  const squares = new Float64Array(GNE_BANDS);
  const products = new Float64Array(PAIRS.length * LAGS);
  const atLags = new Float32Array(4);

  for (let done = 0; done < count; done += USABLE) {
    writeEnvelopes(excitation, (done - MARGIN) * DECIMATION, envelopes);
    const length = Math.min(USABLE, count - done);
    for (let band = 0; band < GNE_BANDS; band++) {
      for (let i = band * envelopeFft.size + MARGIN, end = i + length; i < end; i++) {
        sums[band] += envelopes[i];
        squares[band] += envelopes[i] * envelopes[i];
      }
    }
    PAIRS.forEach(({ low, high }, pair) => {
      const first = low * envelopeFft.size + MARGIN;
      correlateFourLags(envelopes, first, length, (high - low) * envelopeFft.size - 1, atLags, 0);
      for (let lag = 0; lag < LAGS; lag++) products[pair * LAGS + lag] += atLags[lag];
    });
  }

  const spread = squares.map((square, band) => Math.sqrt(square - sums[band] ** 2 / count));
  return Float64Array.from(PAIRS, ({ low, high }, pair) => {
    const product = Math.max(...products.subarray(pair * LAGS, (pair + 1) * LAGS));
    return (product - (sums[low] * sums[high]) / count) / (spread[low] * spread[high]);
  });
}

/** What linear prediction leaves of the sound. */
function inverseFilter(samples: Float32Array): Float32Array {
  const fft = fftOfSize(512);
  const frame = new Float32Array(predictorWindow.length);
  const power = new Float32Array(fft.bins);
  const autocorrelation = new Float32Array(PREDICTOR_ORDER + 1);
  const predictor = new Float64Array(PREDICTOR_ORDER + 1);
  const excitation = new Float32Array(samples.length);
  for (let first = 0; first < samples.length; first += PREDICTOR_HOP) {
    cutFrame(samples, first + (PREDICTOR_HOP - frame.length) / 2, predictorWindow, frame);
    fft.powerSpectrum(frame, power);
    fft.inverseOfReal(power, autocorrelation);
    // A floor just above single precision keeps the filter stable.
    autocorrelation[0] *= 1 + 1e-6;
    levinson(autocorrelation, predictor);
    const end = Math.min(samples.length, first + PREDICTOR_HOP);
    for (let i = Math.max(first, PREDICTOR_ORDER); i < end; i++) {
      let residue = 0;
      for (let back = 0; back <= PREDICTOR_ORDER; back++) residue += predictor[back] * samples[i - back];
      excitation[i] = residue;
    }
  }
  return excitation;
}

const BIN_WIDTH = RATE / blockFft.size;
const passband = hann(Math.floor(BANDWIDTH / BIN_WIDTH));
const flat = new Float32Array(blockFft.size).fill(1);
const block = new Float32Array(blockFft.size);
const spectrum = new Float32Array(blockFft.size);
const [inPhase, quadrature, real, imaginary] = Array.from(
  { length: 4 },
  () => new Float32Array(envelopeFft.size),
);

/** The Hilbert envelope of each band of one block, one after another. */
function writeEnvelopes(excitation: Float32Array, first: number, envelopes: Float32Array): void {
  cutFrame(excitation, first, flat, block);
  blockFft.forward(block, spectrum);
  for (let band = 0; band < GNE_BANDS; band++) {
    // Moved down to 0 Hz, a band keeps its envelope.
    const lowest = 2 * Math.round((band * SPACING) / BIN_WIDTH);
    for (let bin = 1; bin < passband.length; bin++) {
      const at = 2 * bin;
      inPhase[at] = spectrum[lowest + at] * passband[bin];
      inPhase[at + 1] = spectrum[lowest + at + 1] * passband[bin];
      quadrature[at] = inPhase[at + 1];
      quadrature[at + 1] = -inPhase[at];
    }
    envelopeFft.inverse(inPhase, real);
    envelopeFft.inverse(quadrature, imaginary);
    for (let i = 0, at = band * envelopeFft.size; i < real.length; i++) {
      envelopes[at + i] = Math.sqrt(real[i] * real[i] + imaginary[i] * imaginary[i]);
    }
  }
}
