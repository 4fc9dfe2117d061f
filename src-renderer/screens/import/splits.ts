import type { ReadableFile, SplitGuide } from '../../../src-main/contract/imports.ts';
import { proposeLabels } from '../../../src-main/engine/naming/labels.ts';
import type { Span } from '../../../src-main/engine/signal/sound.ts';
import { countSentences, proposePause, splitAtPauses } from '../../../src-main/engine/splitting/split.ts';
import type { Cut, Edits, Split } from './edits.ts';

/** Splits afresh, by a tier if one is given and otherwise at the pauses. */
export function splitBy(file: ReadableFile, { guide, pause, tier }: Omit<Split, 'cuts'>): Split {
  const spans =
    tier === null
      ? splitAtPauses(guide.sounds, pause, file.duration).map((span) => ({ ...span, names: [] }))
      : guide.tiers[tier].takes;
  // A take that comes out the same again keeps its id, and so its label.
  const cuts = spans.map((span) => ({ ...span, id: `${file.id}/${span.start}/${span.end}` }));
  return { guide, pause, tier, cuts };
}

export function proposeSplit(file: ReadableFile, guide: SplitGuide): Split {
  return splitBy(file, { guide, pause: proposePause(guide.sounds), tier: guide.tiers.length > 0 ? 0 : null });
}

/** A file that may be one take, but seems to hold more than one sentence. */
export const seemsSeveral = ({ guide }: ReadableFile) => guide !== null && countSentences(guide.sounds) > 1;

/** A short file opens split where it plainly holds several takes, unless it is named as one. */
function opensSplit({ quality, names }: ReadableFile, { sounds, tiers }: SplitGuide): boolean {
  if (quality === null) return true;
  const [{ emotion, sentence }] = proposeLabels([names]);
  const sentences = countSentences(sounds);
  return (emotion === null || sentence === null) && sentences >= (tiers.length > 0 ? 2 : 3);
}

const proposals = new WeakMap<ReadableFile, Split | null>();

/** Null for a file that is one take. */
export function splitOf(file: ReadableFile, edits: Edits): Split | null {
  const { guide } = file;
  if (!proposals.has(file))
    proposals.set(file, guide && opensSplit(file, guide) ? proposeSplit(file, guide) : null);
  const { [file.id]: split = proposals.get(file) } = edits.splits;
  return split ?? null;
}

export function newCut(span: Span): Cut {
  return { ...span, id: crypto.randomUUID(), names: [] };
}
