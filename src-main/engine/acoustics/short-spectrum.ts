import { type Fft, fftOfSize, fftSizeFor } from '../signal/fft.ts';
import { cutFrame, hann } from '../signal/frames.ts';

/** The power spectrum under a Hann window, scaled so that the bins add up to the mean square. */
export class ShortSpectrum {
  /** Overwritten by each call of `at`. */
  readonly power: Float32Array;
  /** Hertz between bins. */
  readonly binWidth: number;
  readonly #fft: Fft;
  readonly #window: Float32Array;
  readonly #frame: Float32Array;

  /** `length` is the window's, in samples, and even. */
  constructor(length: number, rate: number, size = fftSizeFor(length)) {
    this.#fft = fftOfSize(size);
    // The mean square of a Hann window is 3/8, and half of the power lies at negative frequencies.
    const scale = Math.sqrt(2 / ((3 / 8) * length * size));
    this.#window = hann(length).map((weight) => weight * scale);
    this.#frame = new Float32Array(size);
    this.power = new Float32Array(this.#fft.bins);
    this.binWidth = rate / size;
  }

  at(samples: Float32Array, centre: number): Float32Array {
    cutFrame(samples, centre - this.#window.length / 2, this.#window, this.#frame);
    this.#fft.powerSpectrum(this.#frame, this.power);
    return this.power;
  }
}
