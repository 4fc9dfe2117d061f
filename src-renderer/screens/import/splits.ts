import type { ReadableFile, SplitGuide } from '../../../src-main/contract/imports.ts';
import type { Span } from '../../../src-main/engine/signal/sound.ts';
import { proposePause, splitAtPauses } from '../../../src-main/engine/splitting/split.ts';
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

const proposals = new WeakMap<ReadableFile, Split>();

/** Null for a file that is one take. */
export function splitOf(file: ReadableFile, edits: Edits): Split | null {
  const edited = edits.splits[file.id];
  if (edited || file.kind === 'take') return edited ?? null;
  const proposal = proposals.get(file) ?? proposeSplit(file, file.guide);
  proposals.set(file, proposal);
  return proposal;
}

export function newCut(span: Span): Cut {
  return { ...span, id: crypto.randomUUID(), names: [] };
}
