// Every figure of docs/validation.md, for one form of the distance, on speakers that it has not seen.

import { perEmotion, type Emotion, type PerEmotion } from '../../src-main/engine/emotion.ts';
import { mean } from '../../src-main/engine/signal/statistics.ts';
import { EXPRESSED, figuresOf, normsOf } from '../../src-main/reference/figures.ts';
import { examplesOf, sessionsOf, type HealthyTake } from '../../src-main/reference/healthy-takes.ts';
import { foldsOf, type HeldOutTake } from '../../src-main/reference/held-out.ts';
import { healthyTakesOf, type AnalysedRow } from '../../src-main/reference/measure-manifest.ts';
import { falseChange, trueChange } from './change.ts';
import type { Corpora } from './corpora.ts';
import {
  compressed,
  disturb,
  inNoise,
  padded,
  quieter,
  resampled,
  type Disturbance,
} from './disturbances.ts';
import type { Form, Scorer } from './forms.ts';

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** A figure passes from `required` towards `aim`, and beyond. */
  readonly required: number;
  readonly aim: number;
}

/** The same takes before and after a change. */
type Pairs = readonly { readonly before: HealthyTake; readonly after: HealthyTake }[];

export interface Material {
  readonly english: readonly HealthyTake[];
  readonly german: readonly HealthyTake[];
  readonly disturbed: readonly (Omit<Figure, 'value'> & { readonly pairs: Pairs })[];
  /** German neutral takes in a noisy room, and the same spoken louder and softer into it. */
  readonly moved: readonly Pairs[];
}

const LOSSLESS = { required: 0.03, aim: 0.01 };
const LOSSY = { required: 0.1, aim: 0.05 };
const DISTURBANCES: readonly (Omit<Figure, 'value'> & { readonly change: Disturbance })[] = [
  { name: 'Steadiness: 12 dB quieter', change: quieter, ...LOSSLESS },
  { name: 'Steadiness: resampled to 44.1 kHz', change: resampled, ...LOSSLESS },
  { name: 'Steadiness: a second of silence added', change: padded, ...LOSSLESS },
  { name: 'Steadiness: AAC at 96 kbit/s', change: compressed, ...LOSSY },
  { name: 'Steadiness: noise at 30 dB SNR', change: inNoise(30), ...LOSSY },
];
/** One from each fold. */
const DISTURBED_SPEAKERS = 5;
const ROOM_SNR = 25;
const LEAN_DB = 6;

function pairsOf(before: readonly AnalysedRow[], after: readonly AnalysedRow[]): Pairs {
  return before.flatMap((row, index) => {
    const both = healthyTakesOf([row, after[index]]);
    return both.length === 2 ? { before: both[0], after: both[1] } : [];
  });
}

/** Measures all that the figures need, once for all forms. */
export async function gather({ english, german }: Corpora): Promise<Material> {
  const sessions = sessionsOf(english).slice(0, DISTURBED_SPEAKERS);
  const disturbed = [];
  for (const { change, ...figure } of DISTURBANCES) {
    const after: AnalysedRow[] = [];
    for (const session of sessions) after.push(...(await disturb(session, change)));
    disturbed.push({ ...figure, pairs: pairsOf(sessions.flat(), after) });
  }
  const neutral = german.filter(({ emotion }) => emotion === 'neutral');
  const inRoom = await disturb(neutral, inNoise(ROOM_SNR));
  const moved = [];
  for (const gain of [LEAN_DB, -LEAN_DB])
    moved.push(pairsOf(inRoom, await disturb(neutral, inNoise(ROOM_SNR, gain))));
  return { english: healthyTakesOf(english), german: healthyTakesOf(german), disturbed, moved };
}

type ScorerFor = (speaker: string) => Scorer;

/** In the order of `takes`, every session of which has enough neutral takes. */
function scoreAll(takes: readonly HealthyTake[], scorerFor: ScorerFor): HeldOutTake[] {
  const scores = new Map(
    sessionsOf(takes).flatMap(
      (session) =>
        scorerFor(session[0].speaker)
          .score(session)
          ?.map((score, i) => [session[i], score] as const) ?? [],
    ),
  );
  return takes.map((take) => {
    const score = scores.get(take);
    if (!score) throw new Error(`Speaker ${take.speaker} has too few usable neutral takes.`);
    return { ...take, ...score };
  });
}

/** From a flat voice to a healthy one. */
function gapOf(takes: readonly HeldOutTake[], emotion: Emotion): number {
  const { flatVoice, targets } = normsOf(takes, emotion);
  return Math.abs((flatVoice ?? NaN) - targets[emotion]);
}

function steadiness(pairs: Pairs, scorerFor: ScorerFor, gaps: PerEmotion<number>): number {
  const [before, after] = (['before', 'after'] as const).map((side) =>
    scoreAll(
      pairs.map((pair) => pair[side]),
      scorerFor,
    ),
  );
  return mean(
    before.flatMap(({ emotion, distances }, i) =>
      emotion === 'neutral' ? [] : Math.abs(after[i].distances[emotion] - distances[emotion]) / gaps[emotion],
    ),
  );
}

/** The most that a flat voice gains towards any emotion by being nearer to the microphone, or further from it. */
function gainByLevel(pairs: Pairs, scorer: Scorer, gaps: PerEmotion<number>): number {
  const neutral = pairs.map(({ before }) => before);
  const [before, after] = (['before', 'after'] as const).map((side) => {
    const flat = pairs.map((pair): HealthyTake => ({ ...pair[side], emotion: 'happy' }));
    return scoreAll([...flat, ...neutral], () => scorer).slice(0, flat.length);
  });
  const gainTowards = (emotion: Emotion) =>
    mean(before.map(({ distances }, i) => distances[emotion] - after[i].distances[emotion]));
  return Math.max(...EXPRESSED.map((emotion) => gainTowards(emotion) / gaps[emotion]));
}

export function validate(form: Form, { english, german, disturbed, moved }: Material): Figure[] {
  const examples = examplesOf(english);
  const scorers = new Map(
    foldsOf(examples, form).flatMap(({ model, unseen }) =>
      unseen.map(({ speaker }) => [speaker, model] as const),
    ),
  );
  const whole = form(examples);
  const scorerFor = (speaker: string) => scorers.get(speaker) ?? whole;

  const heldOut = scoreAll(english, scorerFor);
  const abroad = scoreAll(german, () => whole);
  const { listenerAgreement, flatVoice, heardAs } = figuresOf(heldOut);
  const [gaps, gapsAbroad] = [heldOut, abroad].map((takes) => perEmotion((emotion) => gapOf(takes, emotion)));
  const speakers = sessionsOf(english).map((takes) => ({ takes, ...scorerFor(takes[0].speaker) }));
  return [
    { name: 'Listener agreement', value: listenerAgreement ?? NaN, required: 0.4, aim: 0.55 },
    { name: 'Flat voice', value: flatVoice, required: 0.95, aim: 0.99 },
    { name: 'Heard as', value: heardAs, required: 0.72, aim: 0.82 },
    { name: 'Another room and language', value: figuresOf(abroad).heardAs, required: 0.78, aim: 0.88 },
    ...disturbed.map(({ pairs, ...figure }) => ({ ...figure, value: steadiness(pairs, scorerFor, gaps) })),
    {
      name: 'Gain by level',
      value: Math.max(...moved.map((pairs) => gainByLevel(pairs, whole, gapsAbroad))),
      ...LOSSY,
    },
    { name: 'False change', value: falseChange(speakers), required: 0.05, aim: 0 },
    { name: 'True change: happy', value: trueChange(speakers, 'happy'), required: 0.85, aim: 0.95 },
    { name: 'True change: angry', value: trueChange(speakers, 'angry'), required: 0.85, aim: 0.95 },
  ];
}

export function passes({ value, required, aim }: Figure): boolean {
  return aim > required ? value >= required : value <= required;
}
