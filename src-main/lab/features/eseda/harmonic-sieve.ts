import { PEAK_MARGIN, refinePeak } from '../../../engine/signal/peak.ts';
import { linearMap } from './linear-map.ts';

const POINTS_PER_OCTAVE = 48;
const HARMONICS = 15;

interface Sieve {
  /** Hertz: the range of pitches that are tried. */
  readonly lowest: number;
  readonly highest: number;
  readonly channels: number;
  /** Where a frequency falls among the spectrum's channels. */
  readonly channelOf: (hertz: number) => number;
  readonly weight: (rank: number, hertz: number) => number;
}

/** Finds the pitch whose harmonics hold the largest weighted sum of a spectrum; NaN where no pitch stands out. */
export function harmonicSieve(sieve: Sieve): (spectrum: Float32Array) => number {
  const pitchAt = (point: number) => sieve.lowest * 2 ** ((point - PEAK_MARGIN) / POINTS_PER_OCTAVE);
  const points = Math.ceil(POINTS_PER_OCTAVE * Math.log2(sieve.highest / sieve.lowest));
  const sums = new Float32Array(points + 2 * PEAK_MARGIN);
  const sumHarmonics = linearMap(sums.length, (point) => meshFor(pitchAt(point), sieve));

  return (spectrum) => {
    sumHarmonics(spectrum, sums);
    let best = -1;
    for (let point = PEAK_MARGIN; point < sums.length - PEAK_MARGIN; point++) {
      const isPeak = sums[point] > sums[point - 1] && sums[point] >= sums[point + 1];
      if (isPeak && (best < 0 || sums[point] > sums[best])) best = point;
    }
    return best < 0 ? NaN : pitchAt(best + refinePeak(sums, best).offset);
  };
}

/** What each channel adds to one pitch. Between channels, the spectrum is a Catmull–Rom spline. */
function meshFor(pitch: number, { channels, channelOf, weight }: Sieve): Float64Array {
  const mesh = new Float64Array(channels);
  for (let rank = 1; rank <= HARMONICS; rank++) {
    const place = channelOf(rank * pitch);
    const end = Math.min(channels, place + 2);
    for (let channel = Math.max(0, Math.ceil(place - 2)); channel < end; channel++) {
      const x = Math.abs(channel - place);
      const share = x < 1 ? 1 + x * x * (1.5 * x - 2.5) : -0.5 * (x - 1) * (x - 2) ** 2;
      mesh[channel] += share * weight(rank, rank * pitch);
    }
  }
  return mesh;
}
