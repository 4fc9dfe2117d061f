import type { Emotion, PerEmotion } from '../emotion.ts';
import type { Interval, Measure } from '../measure.ts';

export interface TakeScore {
  readonly distances: PerEmotion<number>;
  readonly heardAs: Emotion;
}

/** One take's distance to one emotion, node by node. The root's cost is the distance. */
export type NodeCost = BranchCost | LeafCost;

export interface BranchCost {
  readonly kind: 'branch';
  readonly id: string;
  /** The children's costs plus the surcharge. */
  readonly cost: number;
  /** The price of erasing and redrawing a subtree that forms the pattern of `rival`. */
  readonly surcharge: number;
  readonly rival: Emotion | null;
  readonly children: readonly NodeCost[];
}

export type Cause = 'tooLow' | 'tooHigh' | 'missing';

export interface LeafCost {
  readonly kind: 'leaf';
  readonly id: string;
  readonly cost: number;
  /** What the cost is owed to. One take has one cause; a session's takes may have several. */
  readonly causes: Readonly<Record<Cause, number>>;
  /** In the unit that the table of leaves gives. */
  readonly value: Measure;
  /**
   * Where the middle half of convincing healthy takes lies. A value inside may still cost a little, where listeners reward
   * going further, and one outside costs nothing where they do not mind.
   */
  readonly healthy: Interval;
}
