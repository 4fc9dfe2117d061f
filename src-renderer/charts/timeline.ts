import type { Emotion } from '../../src-main/engine/emotion.ts';
import type { Interval } from '../../src-main/engine/measure.ts';

/** What a timeline chart shows, free of any chart library. Times are milliseconds since 1970. */
export interface Timeline {
  readonly span: Interval;
  /** The vertical axis. */
  readonly values: Interval;
  readonly phases: readonly (Interval & { readonly label: string })[];
  /** Moments at which something other than the voice changed. */
  readonly marks: readonly { readonly time: number; readonly label: string }[];
  readonly curves: readonly Curve[];
  /** The top of the healthy band, which reaches down to zero. */
  readonly healthy: number | null;
  readonly flatVoice: number | null;
  /** Shares from 0 to 1, drawn in a strip of their own under the curves. */
  readonly listeners: readonly Reading[];
}

export interface Curve {
  readonly emotion: Emotion;
  readonly readings: readonly Reading[];
  /** The curve of the emotion that was meant stands out. */
  readonly isMeant: boolean;
  /** Where healthy speakers' curve lies. */
  readonly target?: number;
}

export interface Reading {
  readonly sessionId: string;
  readonly time: number;
  readonly value: number;
  readonly interval?: Interval;
  /** The reading in words. */
  readonly label: string;
}
