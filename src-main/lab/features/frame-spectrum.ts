import { RATE } from '../../engine/acoustics/grid.ts';
import { ShortSpectrum } from '../../engine/acoustics/short-spectrum.ts';
import { PowerBuffer } from '../../engine/signal/decibels.ts';
import type { FrameSpectrum } from './spectral-shape.ts';

/**
 * Reads the spectra of windows of `seconds`, each valid until the next.
 * `floor` is a power added to every bin, so that digital silence has a level.
 */
export function spectrumReader(
  seconds: number,
): (samples: Float32Array, centre: number, floor: number) => FrameSpectrum {
  const short = new ShortSpectrum(Math.round(seconds * RATE), RATE);
  const levels = new PowerBuffer(short.power.length);
  const spectrum = { power: short.power, levels: levels.values, binWidth: short.binWidth };
  return (samples, centre, floor) => {
    const power = short.at(samples, centre);
    for (let bin = 0; bin < power.length; bin++) power[bin] += floor;
    levels.values.set(power);
    levels.toDecibels();
    return spectrum;
  };
}
