import { levinson, ResonanceFinder } from '../signal/lpc.ts';
import { onGrid, undefinedFrames } from './grid.ts';
import type { Formant } from './tracks.ts';

const FORMANTS = 3;
/** Hertz. A pole this near either end of the band only shapes the slope. */
const EDGE = 50;
const PRE_EMPHASIS_FROM = 50;

/**
 * Formants by selective linear prediction (Makhoul 1975): the autocorrelation comes from the bins below the
 * ceiling of a spectrum that is already there, which saves resampling the sound.
 */
export class FormantModel {
  readonly #ceiling: number;
  readonly #emphasis: Float64Array;
  readonly #folded: Float64Array;
  /** For each pair of lags, the two cosines at each bin of the lower half. */
  readonly #cosines: Float64Array;
  readonly #autocorrelation: Float64Array;
  readonly #coefficients: Float64Array;
  readonly #finder: ResonanceFinder;

  /** `resonances` are expected below `ceiling` hertz. */
  constructor(resonances: number, ceiling: number, binWidth: number) {
    const order = 2 * resonances;
    const last = Math.round(ceiling / binWidth);
    const pole = Math.exp((-Math.PI * PRE_EMPHASIS_FROM) / ceiling);
    this.#ceiling = ceiling;
    const step = Math.PI / last;
    this.#emphasis = Float64Array.from(
      { length: last + 1 },
      (_, bin) => (bin % last === 0 ? 0.5 : 1) * (1 + pole * pole - 2 * pole * Math.cos(bin * step)),
    );
    const width = 2 * Math.ceil((last + 1) / 2);
    this.#folded = new Float64Array(width);
    this.#cosines = Float64Array.from({ length: (resonances + 1) * width }, (_, i) => {
      const lag = 2 * Math.floor(i / width) + (i % 2);
      return Math.cos(lag * ((i % width) >> 1) * step);
    });
    this.#autocorrelation = new Float64Array(order + 2);
    this.#coefficients = new Float64Array(order + 1);
    this.#finder = new ResonanceFinder(order, 2 * ceiling);
  }

  /** Writes the formants of a power spectrum to one frame of their tracks. */
  measure(power: Float32Array, formants: readonly Formant[], frame: number): void {
    this.#autocorrelate(power);
    levinson(this.#autocorrelation, this.#coefficients);
    if (frame === 0 || Number.isNaN(formants[0].frequency.values[frame - 1])) this.#finder.forget();
    const count = this.#finder.find(this.#coefficients);
    const { frequencies, bandwidths } = this.#finder;
    for (let i = 0, formant = 0; i < count && formant < formants.length; i++) {
      if (frequencies[i] < EDGE || frequencies[i] > this.#ceiling - EDGE) continue;
      formants[formant].frequency.values[frame] = frequencies[i];
      formants[formant++].bandwidth.values[frame] = bandwidths[i];
    }
  }

  /** A cosine mirrors about the middle of the band, so the spectrum is folded there: summed for even lags, subtracted for odd. */
  #autocorrelate(power: Float32Array): void {
    const emphasis = this.#emphasis;
    const cosines = this.#cosines;
    const folded = this.#folded;
    for (let at = 0, low = 0, high = emphasis.length - 1; low <= high; low++, high--) {
      const lower = power[low] * emphasis[low];
      const higher = low < high ? power[high] * emphasis[high] : 0;
      folded[at++] = lower + higher;
      folded[at++] = lower - higher;
    }
    for (let lag = 0, at = 0; lag < this.#autocorrelation.length; lag += 2) {
      let even = 0;
      let odd = 0;
      for (let i = 0; i < folded.length; i += 2, at += 2) {
        even += folded[i] * cosines[at];
        odd += folded[i + 1] * cosines[at + 1];
      }
      this.#autocorrelation[lag] = even;
      this.#autocorrelation[lag + 1] = odd;
    }
  }
}

export function undefinedFormants(frames: number): Formant[] {
  return Array.from({ length: FORMANTS }, () => ({
    frequency: onGrid(undefinedFrames(frames)),
    bandwidth: onGrid(undefinedFrames(frames)),
  }));
}
