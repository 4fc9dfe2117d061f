// The clinical costing: leaf costs fitted to listeners, summed up the tree, with the subpattern rule on top.

import { perEmotion, type Emotion, type PerEmotion } from '../emotion.ts';
import type { Interval } from '../measure.ts';
import { leafCost, type Automaton, type State } from './automaton.ts';
import { heardAs, type SecondStage } from './second-stage.ts';
import type { TakeScore } from './costs.ts';
import { misfitsOf, subpatternsOf, type Misfits, type Subpattern } from './subpattern.ts';
import { sumUp, type Layout, type Row } from './tree.ts';

export interface ClinicalAutomata {
  readonly automata: PerEmotion<Automaton>;
  /** What a rival's subpattern adds to its leaves' costs, for each level of the tree that it spans. */
  readonly subpatternRate: number;
}

export interface ClinicalModel extends ClinicalAutomata {
  /** By leaf: where the middle half of convincing takes lies. For explaining only; no cost depends on it. */
  readonly usual: PerEmotion<readonly Interval[]>;
  readonly heardAs: SecondStage;
}

/** A row's costs in the accepting state that it is nearest to. Arrays are by inner node. */
export interface Acceptance {
  readonly distance: number;
  readonly state: State;
  readonly costs: readonly number[];
  readonly surcharges: readonly number[];
  readonly subpatterns: readonly Subpattern[];
}

export function accept(
  layout: Layout,
  { automata, subpatternRate }: ClinicalAutomata,
  row: Row,
  target: Emotion,
  misfits: Misfits = misfitsOf(layout, automata, row),
): Acceptance {
  const acceptances = automata[target].states.map((state, index) => {
    const subpatterns = subpatternsOf(layout, misfits, target, index, subpatternRate);
    const substitutions = sumUp(layout, (leaf) => leafCost(state[leaf], row[leaf]));
    const surcharges = substitutions.map((cost, node) => cost * subpatterns[node].share);
    const costs = withSurcharges(layout, substitutions, surcharges);
    return { distance: costs[layout.length - 1], state, costs, surcharges, subpatterns };
  });
  return acceptances.reduce((best, next) => (next.distance < best.distance ? next : best));
}

/** Adds to each node its own surcharge and those beneath it. */
function withSurcharges(layout: Layout, costs: readonly number[], surcharges: readonly number[]): number[] {
  const totals = surcharges.slice();
  for (let node = 0; node < layout.length; node++) {
    for (const branch of layout[node].branches) totals[node] += totals[branch];
  }
  return totals.map((total, node) => total + costs[node]);
}

export function distancesOf(layout: Layout, model: ClinicalAutomata, row: Row): PerEmotion<number> {
  const misfits = misfitsOf(layout, model.automata, row);
  return perEmotion((emotion) => accept(layout, model, row, emotion, misfits).distance);
}

export function scoreRow(layout: Layout, model: ClinicalModel, row: Row): TakeScore {
  const distances = distancesOf(layout, model, row);

  return { distances, heardAs: heardAs(model.heardAs, distances) };
}
