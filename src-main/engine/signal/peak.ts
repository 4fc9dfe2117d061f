/** Values that `refinePeak` reads on each side of a peak. */
export const PEAK_MARGIN = 2;

const peak = { offset: NaN, height: NaN };

/**
 * The top of the quartic through five values around a local maximum; a parabola would cap harmonicity near 25 dB.
 * `offset` is from `index`. Each call overwrites the result of the last.
 */
export function refinePeak(values: Float32Array, index: number): Readonly<typeof peak> {
  const top = values[index];
  const nearOdd = values[index + 1] - values[index - 1];
  const farOdd = values[index + 2] - values[index - 2];
  const nearEven = values[index + 1] + values[index - 1] - 2 * top;
  const farEven = values[index + 2] + values[index - 2] - 2 * top;
  const c1 = (8 * nearOdd - farOdd) / 12;
  const c2 = (16 * nearEven - farEven) / 24;
  const c3 = (farOdd - 2 * nearOdd) / 12;
  const c4 = (farEven - 4 * nearEven) / 24;
  // One step of Newton's method from the parabola's vertex.
  const vertex = -nearOdd / (2 * nearEven);
  const slope = c1 + vertex * (2 * c2 + vertex * (3 * c3 + vertex * 4 * c4));
  const curvature = 2 * c2 + vertex * (6 * c3 + vertex * 12 * c4);
  const improved = vertex - slope / curvature;
  const x = Math.abs(improved) < 1 ? improved : vertex;
  peak.offset = x;
  peak.height = top + x * (c1 + x * (c2 + x * (c3 + x * c4)));
  return peak;
}
