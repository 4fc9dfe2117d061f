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

export function partsOf({ id, children, rival, surcharge }: BranchCost): Part[] {
  return rival !== null && surcharge > 0
    ? [...children, { kind: 'rival', id, cost: surcharge, rival }]
    : [...children];
}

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
  const visible = hierarchy<Part>(tree, (part) =>
    part.kind === 'branch' && !closed.has(part.id) ? partsOf(part) : null,
  );
  const root = cluster<Part>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25))(visible);
  const ends = root.leaves();
  const top = ends[0].x - 0.5;
  root.each((node) => (node.x -= top));
  return { root, rows: ends[ends.length - 1].x + 0.5 };
}
