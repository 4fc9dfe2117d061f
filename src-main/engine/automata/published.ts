// TGI+ and TGI+cognitive as Sidorova 2009 gives them, in sections 4.2, 4.3 and 7.1.2.

import { leafCost, type Automaton, type LeafRule } from './automaton.ts';
import { sumUp, type Layout, type Row } from './tree.ts';

/**
 * The automaton that accepts each leaf from its least to its greatest value in `rows` (section 4.2.3).
 * `weights` multiply the leaves' costs, as in TGI+.2. A missing value teaches nothing and costs nothing.
 */
export function inferAutomaton(rows: readonly Row[], weights?: ArrayLike<number>): Automaton {
  if (rows.length === 0) throw new RangeError('An automaton needs at least one sample to learn from.');
  const rules = Array.from({ length: rows[0].length }, (_, leaf): LeafRule => {
    let low = Infinity;
    let high = -Infinity;
    for (const row of rows) {
      if (row[leaf] < low) low = row[leaf];
      if (row[leaf] > high) high = row[leaf];
    }
    // The thesis sets the cost to zero where an interval has no width.
    if (high <= low) return { low: 0, high: 0, step: 1, below: [0], above: [0], missing: 0 };
    const slopes = [weights?.[leaf] ?? 1];
    return { low, high, step: high - low, below: slopes, above: slopes, missing: 0 };
  });
  return { states: [rules] };
}

/** The distance to each automaton by substitution alone (equations 4.20 to 4.25). */
export function editDistances(layout: Layout, automata: readonly Automaton[], row: Row): number[] {
  return automata.map(({ states }) =>
    Math.min(
      ...states.map((state) => sumUp(layout, (leaf) => leafCost(state[leaf], row[leaf]))[layout.length - 1]),
    ),
  );
}

/**
 * The distance to each automaton under the subpattern rule. A subtree that the automaton rejects and another
 * accepts cannot be substituted: each of its nodes is deleted and inserted again, at a cost of 1 each time.
 */
export function cognitiveDistances(layout: Layout, automata: readonly Automaton[], row: Row): number[] {
  const leafCosts = automata.map(({ states }) =>
    states.map((state) => state.map((rule, leaf) => leafCost(rule, row[leaf]))),
  );
  const substitutions = leafCosts.map((states) =>
    states.map((costs) => sumUp(layout, (leaf) => costs[leaf])),
  );
  const isRivalPattern = (target: number, node: number) =>
    substitutions.some((states, rival) => rival !== target && states.some((costs) => costs[node] === 0));

  return leafCosts.map((states, target) => {
    const settle = (node: number, sum: number) =>
      sum > 0 && isRivalPattern(target, node) ? 2 * layout[node].size : sum;
    return Math.min(
      ...states.map((costs) => sumUp(layout, (leaf) => costs[leaf], settle)[layout.length - 1]),
    );
  });
}
