const TABULATED = 1 << 14;
const table = Float64Array.from({ length: TABULATED }, (_, n) => (n === 0 ? 0 : n * Math.log2(n)));

/** x log₂ x, of which every entropy here is made. Whole counts, the usual case, are looked up. */
export function xLogX(x: number): number {
  const whole = x | 0;
  if (whole === x && whole < TABULATED && whole >= 0) return table[whole];
  return x > 0 ? x * Math.log2(x) : 0;
}

/** The entropy of a distribution times its total count, in bits. */
export function information(counts: ArrayLike<number>): number {
  let total = 0;
  let terms = 0;
  for (let i = 0; i < counts.length; i++) {
    total += counts[i];
    terms += xLogX(counts[i]);
  }
  return xLogX(total) - terms;
}

/** A nominal variable: a level for each take, from 0 up. */
export interface Nominal {
  readonly values: Int32Array;
  readonly levels: number;
  /** In bits. */
  readonly entropy: number;
}

export function nominal(values: Int32Array, levels: number): Nominal {
  const counts = new Int32Array(levels);
  for (let i = 0; i < values.length; i++) counts[values[i]]++;
  return { values, levels, entropy: information(counts) / values.length };
}

/** All zeros between calls. */
let jointCounts = new Int32Array(0);

/** In bits. */
export function mutualInformation(a: Nominal, b: Nominal): number {
  if (jointCounts.length < a.levels * b.levels) jointCounts = new Int32Array(a.levels * b.levels);
  const counts = jointCounts;
  const { values: first } = a;
  const { values: second, levels } = b;
  const { length } = first;
  for (let i = 0; i < length; i++) counts[first[i] * levels + second[i]]++;
  let terms = 0;
  const cells = a.levels * levels;
  // Whichever is shorter: the table of counts, or the takes that filled it.
  for (let i = 0; i < Math.min(cells, length); i++) {
    const cell = cells <= length ? i : first[i] * levels + second[i];
    terms += xLogX(counts[cell]);
    counts[cell] = 0;
  }
  return Math.max(0, a.entropy + b.entropy - (xLogX(length) - terms) / length);
}
