import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRANCHES, LEAVES } from '../../../src-main/engine/leaves/table.ts';
import { sum } from '../../../src-main/engine/signal/statistics.ts';
import { initiallyClosed, layOutTree, shareOf } from '../../../src-renderer/charts/tree-layout.ts';

const NODES = [...BRANCHES, ...LEAVES];

/** The clinical tree, with `own[i]` as the cost or surcharge of node i. */
function treeWith(own, id = BRANCHES[0].id) {
  const cost = own[NODES.findIndex((node) => node.id === id)];
  const children = NODES.filter(({ parent }) => parent === id).map((child) => treeWith(own, child.id));
  if (children.length === 0) return { kind: 'leaf', id, cost };
  const total = cost + sum(children.map((child) => child.cost));
  return { kind: 'branch', id, cost: total, surcharge: cost, rival: cost > 0 ? 'neutral' : null, children };
}

const trees = fc
  .array(fc.nat(3), { minLength: NODES.length, maxLength: NODES.length })
  .map((own) => treeWith(own));
const closings = fc.subarray(BRANCHES.slice(1).map(({ id }) => id)).map((ids) => new Set(ids));

test('whatever is closed, the shares in view add up to the whole distance', () => {
  fc.assert(
    fc.property(trees, closings, (tree, closed) => {
      const ends = layOutTree(tree, closed).root.leaves();
      expect(sum(ends.map(({ data }) => shareOf(data, tree)))).toBeCloseTo(tree.cost > 0 ? 1 : 0, 10);
    }),
  );
});

test('no two nodes of a column overlap, and all lie within the rows', () => {
  fc.assert(
    fc.property(trees, closings, (tree, closed) => {
      const { root, rows } = layOutTree(tree, closed);
      const columns = Map.groupBy(root, ({ data, depth }) => (data.kind === 'branch' ? depth : 'ends'));
      for (const column of columns.values()) {
        const places = [-0.5, ...column.map(({ x }) => x).sort((a, b) => a - b), rows + 0.5];
        expect(Math.min(...places.slice(1).map((x, i) => x - places[i]))).toBeGreaterThan(0.999);
      }
    }),
  );
});

test('a take at distance zero has no shares', () => {
  const tree = treeWith(NODES.map(() => 0));
  expect(shareOf(tree.children[0], tree)).toBe(0);
});

test.each(LEAVES.map((leaf) => [leaf.id, leaf]))(
  'the tree opens on %s when that is what costs',
  (id, leaf) => {
    const tree = treeWith(NODES.map((node) => (node === leaf ? 1 : 0)));
    const ends = layOutTree(tree, initiallyClosed(tree)).root.leaves();
    expect(ends.map(({ data }) => data.id)).toContain(id);
  },
);
