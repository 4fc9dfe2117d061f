import loadPffft from '@echogarden/pffft-wasm/simd';

const pffft = await loadPffft();
const REAL = 0;
const FORWARD = 0;
const BACKWARD = 1;

/** Transforms of real frames of one size, in single precision. No call allocates. */
class Fft {
  readonly size: number;
  /** Bins from 0 Hz to half the sample rate, both included. */
  readonly bins: number;
  readonly #setup: number;
  readonly #address: number;
  #view: Float32Array = new Float32Array(0);

  constructor(size: number) {
    if (size < 32 || !Number.isInteger(Math.log2(size))) {
      throw new RangeError(
        `An FFT takes a power of two from 32 up, such as ${fftSizeFor(size)}, not ${size}.`,
      );
    }
    this.size = size;
    this.bins = size / 2 + 1;
    this.#setup = pffft._pffft_new_setup(size, REAL);
    this.#address = pffft._pffft_aligned_malloc(2 * size * Float32Array.BYTES_PER_ELEMENT);
  }

  /** Writes `size` values: the real bins at 0 Hz and at half the rate, then each other bin's two parts. */
  forward(frame: Float32Array, packed: Float32Array): void {
    packed.set(this.#forward(frame));
  }

  /** Undoes `forward`, for as many samples as `samples` holds. */
  inverse(packed: Float32Array, samples: Float32Array): void {
    this.#data().set(packed);
    this.#backward(samples);
  }

  /** Writes |X(k)|², unscaled, to `power`, which holds `bins` values. A short frame is padded with zeros. */
  powerSpectrum(frame: Float32Array, power: Float32Array): void {
    const data = this.#forward(frame);
    const last = this.bins - 1;
    power[0] = data[0] * data[0];
    power[last] = data[1] * data[1];
    for (let bin = 1; bin < last; bin++) {
      const real = data[2 * bin];
      const imaginary = data[2 * bin + 1];
      power[bin] = real * real + imaginary * imaginary;
    }
  }

  /**
   * The inverse transform of a real spectrum, for as many lags as `lags` holds: the autocorrelation of a power
   * spectrum, the cepstrum of a log spectrum. A short spectrum is padded with zeros.
   */
  inverseOfReal(spectrum: Float32Array, lags: Float32Array): void {
    const data = this.#data().fill(0);
    const last = this.bins - 1;
    for (let bin = 0, end = Math.min(last, spectrum.length); bin < end; bin++) data[2 * bin] = spectrum[bin];
    if (spectrum.length > last) data[1] = spectrum[last];
    this.#backward(lags);
  }

  #forward(frame: Float32Array): Float32Array {
    const data = this.#data();
    data.set(frame);
    if (frame.length < this.size) data.fill(0, frame.length);
    this.#transform(FORWARD);
    return data;
  }

  #backward(samples: Float32Array): void {
    this.#transform(BACKWARD);
    const data = this.#data();
    const scale = 1 / this.size;
    for (let i = 0; i < samples.length; i++) samples[i] = data[i] * scale;
  }

  #data(): Float32Array {
    // A view is emptied whenever the module's heap grows.
    if (this.#view.length === 0)
      this.#view = new Float32Array(pffft.HEAPF32.buffer, this.#address, this.size);
    return this.#view;
  }

  #transform(direction: number): void {
    const work = this.#address + this.size * Float32Array.BYTES_PER_ELEMENT;
    pffft._pffft_transform_ordered(this.#setup, this.#address, this.#address, work, direction);
  }
}

export type { Fft };

const bySize = new Map<number, Fft>();

export function fftOfSize(size: number): Fft {
  const fft = bySize.get(size) ?? new Fft(size);
  bySize.set(size, fft);
  return fft;
}

/** The smallest transform that holds `length` samples. */
export function fftSizeFor(length: number): number {
  return Math.max(32, 2 ** Math.ceil(Math.log2(length)));
}
