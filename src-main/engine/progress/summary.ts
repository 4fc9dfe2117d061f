import type { PerEmotion } from '../emotion.ts';
import type { Interval } from '../measure.ts';

/** One session's takes that were meant as one emotion. */
export interface EmotionSummary {
  readonly takes: number;
  /** Mean distance to each of the four emotions. */
  readonly distances: PerEmotion<number>;
  /** 95% interval of the mean distance to the emotion that was meant. */
  readonly interval: Interval;
  /** Mean cost of each branch of the tree, by id. */
  readonly branches: Readonly<Record<string, number>>;
  /** How many takes were heard as each emotion. */
  readonly heardAs: PerEmotion<number>;
}

/** Null for an emotion without takes. */
export type SessionSummary = PerEmotion<EmotionSummary | null>;
