import { RATE } from '../../../engine/acoustics/grid.ts';
import { ShortSpectrum } from '../../../engine/acoustics/short-spectrum.ts';
import { sum } from '../../../engine/signal/statistics.ts';
import { bridgeGaps } from '../contours.ts';
import { pressureLevel } from './intensity.ts';
import { areNeighbours } from './point-process.ts';

// A long-term spectrum holds the power density of each band from 0 Hz up, in dB SPL per hertz.

/** Hertz. */
export const BAND_WIDTH = 100;
const CORRECTED_TOP = 5000;

const WINDOW = 4096;
/** Hann windows that overlap by three quarters weigh all samples alike. */
const HOP = WINDOW / 4;
const spectrum = new ShortSpectrum(WINDOW, RATE);

export function longTermSpectrum(samples: Float32Array): Float32Array {
  const { binWidth } = spectrum;
  const totals = new Float64Array(spectrum.power.length);
  for (let centre = -HOP; centre < samples.length + WINDOW / 2; centre += HOP) {
    const power = spectrum.at(samples, centre);
    for (let bin = 0; bin < power.length; bin++) totals[bin] += power[bin];
  }
  return new Float32Array(RATE / 2 / BAND_WIDTH).map((_, band) => {
    const from = (band * BAND_WIDTH) / binWidth;
    const to = from + BAND_WIDTH / binWidth;
    let power = 0;
    for (let bin = Math.round(from); bin <= Math.round(to); bin++) {
      power += totals[bin] * (Math.min(to, bin + 0.5) - Math.max(from, bin - 0.5));
    }
    return pressureLevel((power * HOP) / samples.length / BAND_WIDTH);
  });
}

/**
 * The spectrum's envelope, without the ripple of the harmonics (Boersma and Kovacic 2006). Each glottal cycle
 * gives the energies of its harmonics, and a band takes the mean of those that fall in it instead of their sum.
 */
export function pitchCorrectedSpectrum(samples: Float32Array, pulses: Float64Array): Float32Array {
  const energies = new Float64Array(CORRECTED_TOP / BAND_WIDTH);
  const counts = new Float64Array(energies.length);
  for (let i = 1; i < pulses.length - 1; i++) {
    const before = pulses[i] - pulses[i - 1];
    const after = pulses[i + 1] - pulses[i];
    if (!areNeighbours(before, after)) continue;
    const cycle = samples.subarray(
      Math.round((pulses[i] - before / 2) * RATE),
      Math.round((pulses[i] + after / 2) * RATE),
    );
    for (let rank = 1; (rank * RATE) / cycle.length < CORRECTED_TOP; rank++) {
      const band = Math.ceil((rank * RATE) / cycle.length / BAND_WIDTH) - 1;
      energies[band] += harmonicEnergy(cycle, rank);
      counts[band]++;
    }
  }

  const scale = sum(counts) / counts.length / BAND_WIDTH / (samples.length / RATE);
  return fillEmptyBands(
    Float32Array.from(energies, (energy, band) => pressureLevel((scale * energy) / counts[band])),
  );
}

/** By Goertzel's recursion. */
function harmonicEnergy(cycle: Float32Array, rank: number): number {
  const feedback = 2 * Math.cos((2 * Math.PI * rank) / cycle.length);
  let last = 0;
  let earlier = 0;
  for (let i = 0; i < cycle.length; i++) {
    const next = cycle[i] + feedback * last - earlier;
    earlier = last;
    last = next;
  }
  return (2 * (last * last + earlier * earlier - feedback * last * earlier)) / cycle.length / RATE;
}

/** A band that no harmonic fell in takes its level from the nearest on each side. */
function fillEmptyBands(levels: Float32Array): Float32Array {
  const bridged = bridgeGaps(levels);
  if (bridged.length === 0) return levels;
  const first = levels.findIndex(Number.isFinite);
  return levels.map((_, band) => bridged[Math.min(bridged.length - 1, Math.max(0, band - first))]);
}
