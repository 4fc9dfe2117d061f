// The subpattern rule of TGI+cognitive (Sidorova 2009, 7.1.2), made continuous. Where another emotion accepts a
// subtree better than the target does, listeners hear that emotion's pattern, and each deviation in it costs more.

import { EMOTIONS, perEmotion, type Emotion, type PerEmotion } from '../emotion.ts';
import { stepsOutside, type Automaton, type State } from './automaton.ts';
import type { Layout, Row } from './tree.ts';

/** How a take fits the emotions' intervals, whatever their slopes: by state, then by inner node. */
export type Misfits = PerEmotion<readonly Misfit[]>;

interface Misfit {
  /** The steps outside the intervals, at most one a leaf, summed over each subtree's measured leaves. */
  readonly steps: Float64Array;
  /** The leaves of each subtree that were not measured. */
  readonly missing: Float64Array;
}

export interface Subpattern {
  readonly rival: Emotion;
  /** The surcharge, as a share of what the subtree's leaves cost. */
  readonly share: number;
}

export function misfitsOf(layout: Layout, automata: PerEmotion<Automaton>, row: Row): Misfits {
  return perEmotion((emotion) => automata[emotion].states.map((state) => misfitOf(layout, state, row)));
}

function misfitOf(layout: Layout, state: State, row: Row): Misfit {
  const steps = new Float64Array(layout.length);
  const missing = new Float64Array(layout.length);
  for (let node = 0; node < layout.length; node++) {
    for (const leaf of layout[node].leaves) {
      if (Number.isNaN(row[leaf])) missing[node]++;
      else steps[node] += Math.min(1, stepsOutside(state[leaf], row[leaf]));
    }
    for (const branch of layout[node].branches) {
      steps[node] += steps[branch];
      missing[node] += missing[branch];
    }
  }
  return { steps, missing };
}

/**
 * For each inner node, the rival that fits its subtree best and the surcharge for that: nothing where the rival
 * fits no better than the target, and `rate` for each level where the rival accepts the subtree outright.
 */
export function subpatternsOf(
  layout: Layout,
  misfits: Misfits,
  target: Emotion,
  state: number,
  rate: number,
): Subpattern[] {
  const own = misfits[target][state];
  return layout.map(({ level }, node) => {
    let rival = target;
    let least = Infinity;
    for (const emotion of EMOTIONS) {
      if (emotion === target) continue;
      for (const { steps } of misfits[emotion])
        if (steps[node] < least) [rival, least] = [emotion, steps[node]];
    }
    // A missing leaf counts against the target and for the rival, so that losing one never lowers a surcharge.
    const misfit = own.steps[node] + own.missing[node];
    return { rival, share: least < misfit ? rate * level * (1 - least / misfit) : 0 };
  });
}

/** What each leaf's cost is multiplied by, once the surcharges of all the nodes above it are added. */
export function leafFactors(layout: Layout, subpatterns: readonly Subpattern[]): number[] {
  const factors: number[] = [];
  const visit = (node: number, above: number) => {
    const factor = above + subpatterns[node].share;
    for (const leaf of layout[node].leaves) factors[leaf] = factor;
    for (const branch of layout[node].branches) visit(branch, factor);
  };
  visit(layout.length - 1, 1);
  return factors;
}
