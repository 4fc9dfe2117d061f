/** A second-order filter that keeps its state between calls (Bristow-Johnson's cookbook formulae). */
export class Biquad {
  readonly #b0: number;
  readonly #b1: number;
  readonly #a1: number;
  readonly #a2: number;
  readonly #state = new Float64Array(4);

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
    const state = this.#state;
    let x1 = state[0];
    let x2 = state[1];
    let y1 = state[2];
    let y2 = state[3];
    for (let i = 0; i < input.length; i++) {
      const x = input[i];
      // The offset keeps a decay into digital silence out of the slow subnormal numbers. The last output comes
      // last, so that the rest need not wait for it.
      const y = b0 * (x + x2) + b1 * x1 + 1e-18 - a2 * y2 - a1 * y1;
      output[i] = y;
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = y;
    }
    state[0] = x1;
    state[1] = x2;
    state[2] = y1;
    state[3] = y2;
  }
}
