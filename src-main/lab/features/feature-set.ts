import type { FeatureTree } from '../../engine/automata/tree.ts';
import type { Absence, Measure } from '../../engine/measure.ts';
import type { Sound } from '../../engine/signal/sound.ts';

/** A fixed list of numbers that describes a take from its sound alone. */
export interface FeatureSet {
  /** Changes whenever a value would, so that cached values and saved models are not misread. */
  readonly version: string;
  readonly features: readonly Feature[];
  readonly names: readonly string[];
  /** One value for each name, in their order. */
  readonly extract: (sound: Sound) => Measure[];
}

export interface Feature {
  readonly name: string;
  /** The branches from the root to its leaf, such as `['prosodic', 'pitch']`. */
  readonly path: readonly string[];
}

export function defineSet(set: Omit<FeatureSet, 'names'>): FeatureSet {
  return { ...set, names: set.features.map(({ name }) => name) };
}

/** A statistic of too few values is not finite. That is where it becomes an absence. */
export function measureOr(absence: Absence, value: number): Measure {
  return Number.isFinite(value) ? value : absence;
}

interface GrowingBranch {
  readonly id: string;
  readonly children: (GrowingBranch | number)[];
}

/** The skeleton for the thesis's automata. Its leaves are indices into `features`, each of them once. */
export function treeOf(features: readonly Feature[]): FeatureTree {
  const root: GrowingBranch = { id: 'speech', children: [] };
  const branches = new Map<string, GrowingBranch>();
  const branchAt = (path: readonly string[]): GrowingBranch => {
    const id = path.join('.');
    const known = path.length === 0 ? root : branches.get(id);
    if (known) return known;
    const branch = { id, children: [] };
    branches.set(id, branch);
    branchAt(path.slice(0, -1)).children.push(branch);
    return branch;
  };
  features.forEach(({ path }, leaf) => branchAt(path).children.push(leaf));
  return root;
}
