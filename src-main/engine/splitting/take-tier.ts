import type { Span } from '../signal/sound.ts';

export interface NamedSpan extends Span {
  /** Its own label, then those of the intervals around it in other tiers. */
  readonly names: readonly string[];
}

/** A tier of a TextGrid, read as a list of takes. */
export interface TakeTier {
  readonly name: string;
  readonly takes: readonly NamedSpan[];
}
