import type { Sound } from '../signal/sound.ts';
import type { Track } from '../signal/track.ts';

/** Every sound is analysed at this rate, so that no measure depends on the rate it was recorded at. */
export const RATE = 16_000;
/** Seconds between frames. */
export const STEP = 0.01;
/** Samples between frames. */
export const HOP = RATE * STEP;

export function frameCount(sound: Sound): number {
  return Math.ceil(sound.samples.length / (sound.rate * STEP));
}

export function onGrid(values: Float32Array): Track {
  return { start: 0, step: STEP, values };
}

export function undefinedFrames(count: number): Float32Array {
  return new Float32Array(count).fill(NaN);
}

/** Frames from `first` up to, but without, `end`. */
export interface Run {
  readonly first: number;
  readonly end: number;
}

/** The unbroken runs of frames that pass a test. */
export function runsOf(count: number, passes: (frame: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (let frame = 0; frame < count; frame++) {
    const first = frame;
    while (frame < count && passes(frame)) frame++;
    if (frame > first) runs.push({ first, end: frame });
  }
  return runs;
}
