// A contour has one value a frame. Past either end, its nearest value is taken to continue.

/** The mean of each frame and its two neighbours. */
export function smooth(contour: Float32Array): Float32Array {
  const last = contour.length - 1;
  const smoothed = new Float32Array(contour.length);
  for (let i = 0; i <= last; i++) {
    smoothed[i] = (contour[Math.max(i - 1, 0)] + contour[i] + contour[Math.min(i + 1, last)]) / 3;
  }
  return smoothed;
}

/** Change per frame, by regression over two frames on each side, as in HTK. */
export function delta(contour: Float32Array): Float32Array {
  const last = contour.length - 1;
  const change = new Float32Array(contour.length);
  for (let i = 0; i <= last; i++) {
    const near = contour[Math.min(i + 1, last)] - contour[Math.max(i - 1, 0)];
    const far = contour[Math.min(i + 2, last)] - contour[Math.max(i - 2, 0)];
    change[i] = (near + 2 * far) / 10;
  }
  return change;
}

/** From the first value to the last, with each gap of NaN bridged by a straight line. */
export function bridgeGaps(contour: Float32Array): Float32Array {
  const isValue = (value: number) => !Number.isNaN(value);
  const bridged = contour.slice(Math.max(0, contour.findIndex(isValue)), contour.findLastIndex(isValue) + 1);
  for (let known = 0, i = 1; i < bridged.length; i++) {
    if (!isValue(bridged[i])) continue;
    const step = (bridged[i] - bridged[known]) / (i - known);
    for (let gap = known + 1; gap < i; gap++) bridged[gap] = bridged[gap - 1] + step;
    known = i;
  }
  return bridged;
}

/** The values at some frames. */
export function pick(contour: Float32Array, frames: readonly number[]): Float32Array {
  const picked = new Float32Array(frames.length);
  for (let i = 0; i < frames.length; i++) picked[i] = contour[frames[i]];
  return picked;
}

/** The difference from each value to the next. */
export function steps(values: ArrayLike<number>): Float64Array {
  return new Float64Array(Math.max(0, values.length - 1)).map((_, i) => values[i + 1] - values[i]);
}
