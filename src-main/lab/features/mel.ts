export function melOf(hertz: number): number {
  return 1127 * Math.log(1 + hertz / 700);
}

interface MelOptions {
  readonly bands: number;
  /** The spectrum's bins, from 0 Hz to half of `rate`. */
  readonly bins: number;
  readonly rate: number;
  /** Sums the square roots of the powers. Taken here, they cost no more time than the sums do. */
  readonly ofMagnitudes?: boolean;
}

/** Overlapping triangles, equally spaced in mel up to half the sample rate, as in HTK. */
export function melBank({
  bands,
  bins,
  rate,
  ofMagnitudes = false,
}: MelOptions): (power: Float32Array, sums: Float32Array) => void {
  // A bin lies between two centres, and its value is shared between them. Centre 0 is the bank's lower edge.
  const firstBinAbove = new Int32Array(bands + 2).fill(bins - 1);
  const upperShare = new Float32Array(bins);
  for (let bin = bins - 2; bin > 0; bin--) {
    const place = ((bands + 1) * melOf((bin * rate) / 2 / (bins - 1))) / melOf(rate / 2);
    firstBinAbove.fill(bin, 0, Math.floor(place) + 1);
    upperShare[bin] = place % 1;
  }

  return (power, sums) => {
    let rising = 0;
    for (let centre = 0; centre <= bands; centre++) {
      let total = 0;
      let upper = 0;
      for (let bin = firstBinAbove[centre], end = firstBinAbove[centre + 1]; bin < end; bin++) {
        const value = ofMagnitudes ? Math.fround(Math.sqrt(power[bin])) : power[bin];
        total += value;
        upper += value * upperShare[bin];
      }
      if (centre > 0) sums[centre - 1] = rising + total - upper;
      rising = upper;
    }
  };
}

const LIFTER = 22;

/**
 * Writes the liftered cepstral coefficients from 1 up to one frame of `contours`, as HTK works them out.
 * `bands` and `count` are even.
 */
export function melCepstrum(
  bands: number,
  count: number,
): (logBands: Float32Array, contours: readonly Float32Array[], frame: number) => void {
  const half = bands / 2;
  const basis = new Float32Array(count * half).map((_, i) => {
    const order = 1 + Math.floor(i / half);
    const lift = 1 + (LIFTER / 2) * Math.sin((Math.PI * order) / LIFTER);
    return lift * Math.sqrt(2 / bands) * Math.cos((Math.PI * order * ((i % half) + 0.5)) / bands);
  });

  // A cosine of odd order is opposite in the two halves of the bank, and one of even order the same.
  return (logBands, contours, frame) => {
    for (let row = 0; row < count; row += 2) {
      let odd = 0;
      let even = 0;
      for (let band = 0, at = row * half; band < half; band++, at++) {
        const low = logBands[band];
        const high = logBands[bands - 1 - band];
        odd += basis[at] * (low - high);
        even += basis[at + half] * (low + high);
      }
      contours[row][frame] = odd;
      contours[row + 1][frame] = even;
    }
  };
}
