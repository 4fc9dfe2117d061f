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

/** Change per frame, by regression over two frames on each side (The HTK Book, 5.9). */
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
