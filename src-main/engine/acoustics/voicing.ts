import { clamp } from '../signal/statistics.ts';
import { HOP } from './grid.ts';

/** The strength that a candidate must beat in a loud frame. */
const VOICING_THRESHOLD = 0.41;
/** Below this share of the voice's peak amplitude (−29 dB) the threshold rises, by this much in silence. */
const QUIET = 0.037;
const QUIET_RISE = 1.8;
/** A room's rumble often repeats by chance, so the threshold also rises between these dB above the background. */
const MASKED = { from: 3.5, to: 1.5, rise: 0.15 };
/** A frame no louder than the background is the room if under this share of the voice's peak, and else may be a held vowel. */
const ROOM = 0.15;
/** No candidate wins in a frame where having no pitch is this strong, so none need be sought. */
export const HOPELESS = 1.25;
/** The voice's peak is at most this many times what is held for this many frames, so a knock cannot set it. */
const CREST = 3;
const HELD_FRAMES = 6;
/** One step of 16-bit audio. */
const FAINTEST_VOICE = 2 ** -15;

/** The strength of having no pitch, in a frame whose peak amplitude is `share` of the voice's (Boersma 1993). */
export function unvoicedStrength(share: number): number {
  return VOICING_THRESHOLD + QUIET_RISE * Math.max(0, 1 - share / QUIET);
}

/** The strength of having no pitch in each frame of a take. `audibility` is in dB above the background. */
export function unvoicedStrengths(samples: Float32Array, audibility: Float32Array): Float32Array {
  const shares = relativePeaks(samples, audibility.length);
  const strengths = new Float32Array(shares.length);
  for (let frame = 0; frame < shares.length; frame++) {
    const masked = clamp((MASKED.from - audibility[frame]) / (MASKED.from - MASKED.to), 0, 1);
    const plain = unvoicedStrength(shares[frame]);
    const isRoom = masked === 1 && shares[frame] < ROOM;
    strengths[frame] = isRoom ? Math.max(HOPELESS, plain) : plain + MASKED.rise * masked;
  }
  return strengths;
}

/** Each frame's peak amplitude as a share of the voice's. */
function relativePeaks(samples: Float32Array, frames: number): Float32Array {
  const peaks = new Float32Array(frames);
  let highest = 0;
  let held = 0;
  for (let frame = 0; frame < frames; frame++) {
    peaks[frame] = peakBetween(samples, frame * HOP - HOP / 2, frame * HOP + HOP / 2);
    let least = peaks[frame];
    for (let i = frame + 1 - HELD_FRAMES; i < frame; i++) least = i < 0 ? 0 : Math.min(least, peaks[i]);
    highest = Math.max(highest, peaks[frame]);
    held = Math.max(held, least);
  }
  const voice = Math.max(FAINTEST_VOICE, Math.min(highest, CREST * held));
  for (let frame = 0; frame < frames; frame++) peaks[frame] /= voice;
  return peaks;
}

export function peakBetween(samples: Float32Array, from: number, to: number): number {
  let peak = 0;
  for (let i = Math.max(0, from), end = Math.min(samples.length, to); i < end; i++) {
    const size = Math.abs(samples[i]);
    if (size > peak) peak = size;
  }
  return peak;
}
