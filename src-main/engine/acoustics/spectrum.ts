import { decibels } from '../signal/decibels.ts';
import { FormantModel, undefinedFormants } from './formants.ts';
import { HOP, RATE } from './grid.ts';
import { ShortSpectrum } from './short-spectrum.ts';
import type { Formant } from './tracks.ts';

/** Hertz; about evenly spaced in mels, and all on the edges of bins' ranges. */
export const BAND_EDGES = [
  50, 250, 500, 750, 1000, 1250, 1500, 1750, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 7000,
];
export const BANDS = BAND_EDGES.length - 1;

const spectrum = new ShortSpectrum(0.032 * RATE, RATE);
const EDGE_BINS = Int32Array.from(BAND_EDGES, (edge) => Math.ceil(edge / spectrum.binWidth));

export interface SpectralTracks {
  readonly intensity: Float32Array;
  readonly bandPower: Float32Array;
  readonly formants: Formant[];
}

/** All that comes from the one spectrum of each frame. */
export function trackSpectrum(samples: Float32Array, pitch: Float32Array): SpectralTracks {
  const frames = pitch.length;
  const intensity = new Float32Array(frames);
  const bandPower = new Float32Array(frames * BANDS);
  const formants = undefinedFormants(frames);
  for (let frame = 0; frame < frames; frame++) {
    const power = spectrum.at(samples, frame * HOP);
    intensity[frame] = decibels(sumBands(power, bandPower, frame));
    if (pitch[frame] > 0) model.measure(power, formants, frame);
  }
  return { intensity, bandPower, formants };
}

const model = new FormantModel(5, 5500, spectrum.binWidth);

/** Writes one frame's bands and returns their total. */
function sumBands(power: Float32Array, bandPower: Float32Array, frame: number): number {
  let total = 0;
  for (let band = 0; band < BANDS; band++) {
    let inBand = 0;
    for (let bin = EDGE_BINS[band], end = EDGE_BINS[band + 1]; bin < end; bin++) inBand += power[bin];
    bandPower[frame * BANDS + band] = inBand;
    total += inBand;
  }
  return total;
}
