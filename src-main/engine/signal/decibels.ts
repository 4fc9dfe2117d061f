/** The level given to digital silence. */
export const SILENCE_DB = -120;

export function decibels(power: number): number {
  return Math.max(SILENCE_DB, 10 * Math.log10(power));
}

export function powerOf(level: number): number {
  return 10 ** (level / 10);
}

const TABLE_BITS = 11;
const DB_PER_DOUBLING = 10 * Math.log10(2);
const MANTISSA_DB = Float32Array.from(
  { length: 2 ** TABLE_BITS },
  (_, i) => 10 * Math.log10(1 + (i + 0.5) / 2 ** TABLE_BITS),
);

/** Powers that turn into levels in place, within 0.002 dB and several times as fast as by `Math.log10`. */
export class PowerBuffer {
  readonly values: Float32Array;
  readonly #bits: Int32Array;

  constructor(length: number) {
    this.values = new Float32Array(length);
    this.#bits = new Int32Array(this.values.buffer);
  }

  toDecibels(): void {
    const { values } = this;
    const bits = this.#bits;
    for (let i = 0; i < values.length; i++) {
      const exponent = (bits[i] >> 23) - 127;
      values[i] = exponent * DB_PER_DOUBLING + MANTISSA_DB[(bits[i] & 0x7fffff) >> (23 - TABLE_BITS)];
    }
  }
}
