/** The skeleton that all samples share. A leaf is the index of its value in a `Row`. */
export interface FeatureTree {
  readonly id: string;
  readonly children: readonly (FeatureTree | number)[];
}

/** One sample's leaves. NaN marks a leaf that could not be measured. */
export type Row = ArrayLike<number>;

/** An inner node of a tree that is laid out for costing. */
export interface InnerNode {
  readonly id: string;
  /** The children that are leaves, by index in a row. */
  readonly leaves: readonly number[];
  /** The children that are inner nodes, by index in the layout. */
  readonly branches: readonly number[];
  /** Nodes in the subtree, itself included (Sidorova 2009, equation 4.12). */
  readonly size: number;
  /** 1 just above the leaves (equation 4.9). */
  readonly level: number;
}

/** Inner nodes in post-order: children come before their parent, and the root is last. */
export type Layout = readonly InnerNode[];

export function layOut(tree: FeatureTree): Layout {
  const layout: InnerNode[] = [];
  const visit = ({ id, children }: FeatureTree): number => {
    const leaves = children.filter((child) => typeof child === 'number');
    const branches = children.filter((child) => typeof child !== 'number').map(visit);
    const size = branches.reduce((nodes, branch) => nodes + layout[branch].size, 1 + leaves.length);
    const level = 1 + Math.max(0, ...branches.map((branch) => layout[branch].level));
    return layout.push({ id, leaves, branches, size, level }) - 1;
  };
  visit(tree);
  return layout;
}

/**
 * Each inner node's cost, sent up from the leaves (equations 4.24 and 4.25).
 * `settle` may change what a node sends on, given the sum of its children.
 */
export function sumUp(
  layout: Layout,
  leafCost: (leaf: number) => number,
  settle?: (node: number, sum: number) => number,
): number[] {
  const costs: number[] = [];
  for (let node = 0; node < layout.length; node++) {
    let sum = 0;
    for (const leaf of layout[node].leaves) sum += leafCost(leaf);
    for (const branch of layout[node].branches) sum += costs[branch];
    costs.push(settle ? settle(node, sum) : sum);
  }
  return costs;
}
