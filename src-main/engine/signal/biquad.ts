/** A second-order filter that keeps its state between calls (Bristow-Johnson's cookbook formulae). */
export class Biquad {
  readonly #b0: number;
  readonly #b1: number;
  readonly #a1: number;
  readonly #a2: number;
  readonly #state = new Float64Array(2);

  /** `cutoff` is a share of the sample rate. The default `q` gives a Butterworth response. */
  constructor(kind: 'low-pass' | 'high-pass', cutoff: number, q = Math.SQRT1_2) {
    const cosine = Math.cos(2 * Math.PI * cutoff);
    const alpha = Math.sin(2 * Math.PI * cutoff) / (2 * q);
    const sign = kind === 'low-pass' ? 1 : -1;
    this.#b1 = (sign - cosine) / (1 + alpha);
    this.#b0 = (sign * this.#b1) / 2;
    this.#a1 = (-2 * cosine) / (1 + alpha);
    this.#a2 = (1 - alpha) / (1 + alpha);
  }

  /** `output` may be `input`. */
  filter(input: Float32Array, output: Float32Array): void {
    const b0 = this.#b0;
    const b1 = this.#b1;
    const a1 = this.#a1;
    const a2 = this.#a2;
    let first = this.#state[0];
    let second = this.#state[1];
    for (let i = 0; i < input.length; i++) {
      const x = input[i];
      const y = b0 * x + first;
      // The offset keeps a decay into digital silence out of the slow subnormal numbers.
      first = b1 * x + second + 1e-18 - a1 * y;
      second = b0 * x - a2 * y;
      output[i] = y;
    }
    this.#state[0] = first;
    this.#state[1] = second;
  }
}
