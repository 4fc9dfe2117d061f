import { Biquad } from '../signal/biquad.ts';

/** The lowest few harmonics carry the pitch, and are the last that breath and noise cover. Hertz. */
const TOP = 1000;
const BOTTOM = 70;
const TARGET_RATE = 4000;

/** Narrows a stream to the band in which pitch is sought, at about 4 kHz. */
export class PitchBand {
  readonly rate: number;
  readonly #factor: number;
  readonly #lowPasses: readonly Biquad[];
  readonly #highPass: Biquad;
  /** Samples to pass over before the next is kept. */
  #skip = 0;

  constructor(inputRate: number) {
    this.#factor = Math.max(1, Math.round(inputRate / TARGET_RATE));
    this.rate = inputRate / this.#factor;
    // Together, a fourth-order Butterworth filter.
    this.#lowPasses = [0.5412, 1.3066].map((q) => new Biquad('low-pass', TOP / inputRate, q));
    this.#highPass = new Biquad('high-pass', BOTTOM / this.rate);
  }

  narrow(samples: Float32Array): Float32Array {
    const smooth = samples.slice();
    for (const lowPass of this.#lowPasses) lowPass.filter(smooth, smooth);
    const factor = this.#factor;
    const kept = new Float32Array(Math.max(0, Math.ceil((samples.length - this.#skip) / factor)));
    for (let i = 0, from = this.#skip; i < kept.length; i++, from += factor) kept[i] = smooth[from];
    this.#skip += kept.length * factor - samples.length;
    this.#highPass.filter(kept, kept);
    return kept;
  }
}
