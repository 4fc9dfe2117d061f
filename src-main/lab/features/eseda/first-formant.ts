import { FormantModel, undefinedFormants } from '../../../engine/acoustics/formants.ts';
import { RATE, STEP } from '../../../engine/acoustics/grid.ts';
import { fftOfSize, fftSizeFor } from '../../../engine/signal/fft.ts';
import { cutFrame } from '../../../engine/signal/frames.ts';
import { centredTrack, firstSample, gaussian } from './frames.ts';

export const RESONANCES = 5;
/** Hertz. */
const CEILING = 5500;
/** Seconds. */
const WINDOW = 0.05;

const taper = gaussian(WINDOW * RATE);
const fft = fftOfSize(fftSizeFor(taper.length));
const model = new FormantModel(RESONANCES, CEILING, RATE / fft.size);
const frame = new Float32Array(taper.length);
const power = new Float32Array(fft.bins);

/** Hertz. Unlike the app's, it is taken in every frame, voiced or not. */
export function firstFormant(samples: Float32Array): Float32Array {
  const grid = centredTrack(samples, WINDOW, STEP);
  const formants = undefinedFormants(grid.values.length);
  for (let i = 0; i < grid.values.length; i++) {
    cutFrame(samples, firstSample(grid, i, taper.length), taper, frame);
    fft.powerSpectrum(frame, power);
    model.measure(power, formants, i);
  }
  return formants[0].frequency.values;
}
