import { cluster, hierarchy, type HierarchyPointNode } from 'd3';
import type { BranchCost, NodeCost } from '../../src-main/engine/automata/costs.ts';
import type { Emotion } from '../../src-main/engine/emotion.ts';

/** A branch's surcharge, shown as one more child so that the shares of its children add up to its own. */
export interface RivalCost {
  readonly kind: 'rival';
  /** The branch's id. */
  readonly id: string;
  readonly cost: number;
  readonly rival: Emotion;
}

export type Part = NodeCost | RivalCost;

/** `x` counts rows from the top. */
export type PlacedPart = HierarchyPointNode<Part>;

/** The tree with its surcharges as nodes. Leaves come costliest first; branches keep their places. */
export function partsOf(root: BranchCost, isShown: (part: Part, parent: BranchCost) => boolean = () => true) {
  return hierarchy<Part>(root, (part) => {
    if (part.kind !== 'branch') return null;
    const { id, children, rival, surcharge } = part;
    const parts: Part[] = children.toSorted((a, b) =>
      a.kind === 'leaf' && b.kind === 'leaf' ? b.cost - a.cost : 0,
    );
    if (rival !== null && surcharge > 0) parts.push({ kind: 'rival', id, cost: surcharge, rival });
    return parts.filter((child) => isShown(child, part));
  });
}

/** Any less is written as 0%. */
export const LEAST_SHARE = 0.005;

export function shareOf(part: Part, root: BranchCost): number {
  return root.cost > 0 ? part.cost / root.cost : 0;
}

/** The branches that hold leaves start closed, but for the two that cost most. */
export function initiallyClosed(root: BranchCost): Set<string> {
  const lowest = (branch: BranchCost): BranchCost[] => {
    const below = branch.children.filter((child) => child.kind === 'branch');
    return below.length > 0 ? below.flatMap(lowest) : [branch];
  };
  const byCost = lowest(root).sort((a, b) => b.cost - a.cost);
  return new Set(byCost.slice(2).map(({ id }) => id));
}

/** Gives each visible end of the tree a row, and centres each branch on its children. */
export function layOutTree(
  tree: BranchCost,
  closed: ReadonlySet<string>,
): { root: PlacedPart; rows: number } {
  const visible = partsOf(
    tree,
    (part, parent) => !closed.has(parent.id) && (part.kind !== 'rival' || shareOf(part, tree) >= LEAST_SHARE),
  );
  const root = cluster<Part>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25))(visible);
  const ends = root.leaves();
  const top = ends[0].x - 0.5;
  root.each((node) => (node.x -= top));
  return { root, rows: ends[ends.length - 1].x + 0.5 };
}
