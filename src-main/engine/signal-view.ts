import type { Span } from './signal/sound.ts';
import type { Track } from './signal/track.ts';

/** The lowest and the highest sample in each of equal columns, from a sound's start to its end. */
export interface Waveform {
  readonly low: Float32Array;
  readonly high: Float32Array;
}

/** All that is drawn of a take. Times are seconds from the start of the stretch that was asked for. */
export interface SignalView {
  readonly duration: number;
  readonly waveform: Waveform;
  /** Hertz; NaN where the voice is off. */
  readonly pitch: Track;
  /** Null where nothing is said. */
  readonly spoken: Span | null;
}
