import { RATE } from '../../../engine/acoustics/grid.ts';
import type { Track } from '../../../engine/signal/track.ts';

/** A track of NaN with a frame for each window that fits in the sound, and equal margins at both ends. */
export function centredTrack(samples: Float32Array, window: number, step: number): Track {
  const duration = samples.length / RATE;
  const count = Math.max(0, Math.floor((duration - window) / step) + 1);
  return { start: (duration - (count - 1) * step) / 2, step, values: new Float32Array(count).fill(NaN) };
}

/** The first of `length` samples around a frame's time. */
export function firstSample({ start, step }: Track, frame: number, length: number, rate = RATE): number {
  return Math.max(0, Math.floor((start + frame * step) * rate - length / 2));
}

/** With the default sharpness it has no side lobes to speak of, and acts as a Hann window of half its length. */
export function gaussian(length: number, sharpness = 12): Float32Array {
  const edge = Math.exp(-sharpness);
  return new Float32Array(length).map((_, i) => {
    const place = (2 * i + 1) / length - 1;
    return (Math.exp(-sharpness * place * place) - edge) / (1 - edge);
  });
}

export function meanBetween(samples: Float32Array, first: number, end: number): number {
  let total = 0;
  for (let i = first; i < end; i++) total += samples[i];
  return total / (end - first);
}
