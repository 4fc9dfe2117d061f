import type { Measure } from '../../engine/measure.ts';
import type { Sound } from '../../engine/signal/sound.ts';

/** The skeleton that the thesis's automata share (4.2.1). A leaf is a feature's name. */
export type FeatureTree = string | FeatureBranch;

export interface FeatureBranch {
  readonly name: string;
  readonly children: readonly FeatureTree[];
}

/** A fixed list of numbers that describes a take from its sound alone. */
export interface FeatureSet {
  /** Changes whenever a value would, so that cached values are not reused. */
  readonly version: string;
  readonly names: readonly string[];
  /** Holds each name once. */
  readonly tree: FeatureBranch;
  /** One value for each name, in their order. */
  extract(sound: Sound): Measure[];
}

export function branch(name: string, ...children: FeatureTree[]): FeatureBranch {
  return { name, children };
}

export function leavesOf(tree: FeatureTree): string[] {
  return typeof tree === 'string' ? [tree] : tree.children.flatMap(leavesOf);
}
