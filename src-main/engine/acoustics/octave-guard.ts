import { defined, median } from '../signal/statistics.ts';
import { searchPath } from './path-search.ts';
import type { Candidates } from './pitch-candidates.ts';

/** What an octave up is worth to a frame that is all noise. */
const NOISY_OCTAVE_GAIN = 0.2;

/** Far below the middle, a candidate is most often two periods of a rough voice. Octaves, and strength an octave. */
const LOW = { from: 0.85, cost: 0.3, most: 0.2 };
/** Far above the middle, and above nearly all speech, it is most often a formant or the whistle of a fricative. */
const HIGH = { from: 0.7, cost: 2, lowestHz: 590 };

/**
 * The take's median pitch in hertz, from a first path. In a breathy voice, chance makes some multiple of the period
 * repeat better than the period itself, so this path leans to the higher candidate as far as a frame is noisy.
 */
export function findMiddle(candidates: Candidates, unvoiced: Float32Array): number {
  const { most, counts, octaves, strengths, periodicity } = candidates;
  const plain = strengths.slice();
  for (let frame = 0; frame < counts.length; frame++) {
    const first = frame * most;
    const gain = NOISY_OCTAVE_GAIN * (1 - periodicity[frame]);
    for (let slot = first; slot < first + counts[frame]; slot++)
      strengths[slot] += gain * (octaves[slot] - octaves[first]);
  }
  const middle = median(defined(searchPath(candidates, unvoiced)));
  strengths.set(plain);
  return middle;
}

/**
 * Weakens the candidates that lie far from the take's own middle pitch. No range is set for the speaker,
 * whose angry voice may lie an octave above the neutral one, and a clear voice still wins far below the middle.
 */
export function guardOctaves({ octaves, strengths }: Candidates, middleHz: number): void {
  const low = Math.log2(middleHz) - LOW.from;
  const high = Math.max(Math.log2(middleHz) + HIGH.from, Math.log2(HIGH.lowestHz));
  for (let slot = 0; slot < octaves.length; slot++) {
    const octave = octaves[slot];
    if (octave < low) strengths[slot] -= Math.min(LOW.most, LOW.cost * (low - octave));
    else if (octave > high) strengths[slot] -= HIGH.cost * (octave - high);
  }
}

/** A piece of contour this short, this many octaves above the middle and joined to nothing is no voice. */
const STRAY = { frames: 8, octaves: 1.2 };
/** No voice moves this many octaves from one frame to the next. */
const JUMP = 0.35;

/** Unvoices the strays. Weakening them instead would only trade them for their subharmonics. */
export function dropStrays(pitch: Float32Array, middleHz: number): void {
  for (let first = 0, end = 1; first < pitch.length; first = end++) {
    while (end < pitch.length && Math.abs(Math.log2(pitch[end] / pitch[end - 1])) < JUMP) end++;
    const height = Math.log2(pitch[(first + end - 1) >> 1] / middleHz);
    if (end - first < STRAY.frames && height > STRAY.octaves) pitch.fill(NaN, first, end);
  }
}
