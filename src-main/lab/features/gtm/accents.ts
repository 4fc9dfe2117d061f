import { peaksOf } from '../../../engine/acoustics/syllables.ts';
import { Biquad } from '../../../engine/signal/biquad.ts';
import type { Track } from '../../../engine/signal/track.ts';
import { bridgeGaps } from '../contours.ts';

/** Hertz. */
const BASE_CUTOFF = 5;

/**
 * The times at which the pitch peaks above its base contour, in seconds from the first voiced frame
 * (Planet et al. 2009, 3.1). Two peaks need a dip of 2 Hz between them.
 */
export function accentTimes({ values, step }: Track): number[] {
  const pitch = bridgeGaps(values);
  // Once forwards and once backwards, so that the base does not lag.
  const base = lowPass(lowPass(pitch, BASE_CUTOFF * step).reverse(), BASE_CUTOFF * step).reverse();
  return peaksOf(pitch.map((hertz, frame) => hertz - base[frame])).map((frame) => frame * step);
}

/** Starts at rest on the first value. */
function lowPass(contour: Float32Array, cutoff: number): Float32Array {
  const moves = contour.map((value) => value - contour[0]);
  new Biquad('low-pass', cutoff).filter(moves, moves);
  return moves.map((move) => move + contour[0]);
}
