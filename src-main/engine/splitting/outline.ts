import { Biquad } from '../signal/biquad.ts';
import { decibels } from '../signal/decibels.ts';
import type { Waveform } from '../signal-view.ts';

/** Hertz. A long recording is drawn, searched and played from a 16-bit copy at this rate. */
export const PREVIEW_RATE = 16_000;
/** Seconds between the frames of an outline. */
export const OUTLINE_STEP = 0.01;

/** Enough of a long recording to draw it and to find its pauses: one value a frame. */
export interface Outline {
  readonly waveform: Waveform;
  /** dB relative to full scale, without the rumble of the room. */
  readonly levels: Float32Array;
}

/** Hertz. A room's noise is mostly below, and speech is mostly above. */
const RUMBLE = 400;

export function outlineOf(codes: Int16Array): Outline {
  const hop = PREVIEW_RATE * OUTLINE_STEP;
  const frames = Math.ceil(codes.length / hop);
  const [low, high, levels] = [0, 0, 0].map(() => new Float32Array(frames));
  const filter = new Biquad('high-pass', RUMBLE / PREVIEW_RATE);
  const samples = new Float32Array(hop);
  const filtered = new Float32Array(hop);
  for (let frame = 0; frame < frames; frame++) {
    for (let i = 0; i < hop; i++) {
      samples[i] = codes[Math.min(frame * hop + i, codes.length - 1)] / 32768;
      if (samples[i] < low[frame]) low[frame] = samples[i];
      if (samples[i] > high[frame]) high[frame] = samples[i];
    }
    filter.filter(samples, filtered);
    let power = 0;
    for (let i = 0; i < hop; i++) power += filtered[i] * filtered[i];
    levels[frame] = decibels(power / hop);
  }
  return { waveform: { low, high }, levels };
}
