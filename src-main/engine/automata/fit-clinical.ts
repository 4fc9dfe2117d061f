import { perEmotion, type Emotion } from '../emotion.ts';
import { QUANTITIES } from '../leaves/quantities.ts';
import { FAULTS } from '../leaves/faults.ts';
import { LAYOUT, LEAVES, type Leaf } from '../leaves/table.ts';
import type { LeafRule } from './automaton.ts';
import { distancesOf, type ClinicalModel } from './clinical.ts';
import { fitSlopes } from './fit-slopes.ts';
import { ruleFor, stepsOf, stylesOf, type Example } from './prototypes.ts';
import { fitSecondStage } from './second-stage.ts';

const SUBPATTERN_RATE = 0.1;

/** The first fit draws each interval in to the middle fifth of its takes, to see which side listeners mind. */
const PROBE = 0.35;
/** The second draws it in by this share of the takes in all, from the side that they mind. */
const LEAN = 0.6;
/** Slopes this small show no preference, and leave an interval wide. */
const INDIFFERENT = 0.03;

/** Healthy speakers cannot teach what a disorder costs, so in neutral speech its side of a leaf has at least this slope. */
const DISORDER_SLOPE = 2;
/** Whatever else a corpus teaches, a happy voice that loses its melody is less happy. */
const HAPPY_MELODY_SLOPE = 0.4;

/** Learns the four automata and the second stage from rows in the order of `LEAVES`. */
export function fitClinical(examples: readonly Example[], subpatternRate = SUBPATTERN_RATE): ClinicalModel {
  const steps = stepsOf(examples);
  const styles = perEmotion((emotion) => stylesOf(examples, emotion));
  const prototypes = (
    inset: (emotion: Emotion, state: number, leaf: number) => readonly [number, number],
  ) => ({
    subpatternRate,
    automata: perEmotion((emotion) => ({
      states: styles[emotion].map((style, state) =>
        style.map((values, leaf) => ruleFor(values, steps[leaf], ...inset(emotion, state, leaf))),
      ),
    })),
  });

  const probes = prototypes(() => [PROBE, PROBE]);
  const probed = fitSlopes(LAYOUT, probes, examples, leastMelody);
  const leaning = prototypes((emotion, state, leaf) =>
    leanOf(probed[emotion].states[state][leaf], LEAVES[leaf], emotion),
  );
  const model = { subpatternRate, automata: fitSlopes(LAYOUT, leaning, examples, leastSlopes) };

  const scored = examples.map(({ row, emotion }) => ({
    emotion,
    distances: distancesOf(LAYOUT, model, row),
  }));
  return { ...model, heardAs: fitSecondStage(scored) };
}

/** Disorder begins where healthy speech ends, so those leaves keep the widest interval. */
function leanOf(
  { below: [below], above: [above] }: LeafRule,
  leaf: Leaf,
  emotion: Emotion,
): [number, number] {
  const scale = emotion === 'neutral' && disorderOf(leaf) ? 0 : LEAN / (below + above + INDIFFERENT);
  return [scale * below, scale * above];
}

const disorderOf = ({ quantity, relative }: Leaf) => (relative ? undefined : QUANTITIES[quantity].disorder);

function leastMelody(emotion: Emotion): number[] {
  const isMelody = ({ relative, tooLow }: Leaf) => relative && tooLow === FAULTS.melody.tooLow;
  return LEAVES.flatMap((leaf) => [emotion === 'happy' && isMelody(leaf) ? HAPPY_MELODY_SLOPE : 0, 0]);
}

function leastSlopes(emotion: Emotion): number[] {
  if (emotion !== 'neutral') return leastMelody(emotion);
  return LEAVES.flatMap((leaf) =>
    ['below', 'above'].map((side) => (disorderOf(leaf) === side ? DISORDER_SLOPE : 0)),
  );
}
