import type { BranchCost, LeafCost, NodeCost } from '../automata/costs.ts';
import type { Emotion, PerEmotion } from '../emotion.ts';
import { formatInterval, formatValue } from '../leaves/format.ts';
import { QUANTITIES } from '../leaves/quantities.ts';
import { leafById, nodeById } from '../leaves/table.ts';
import { localised, type Locale, type Localised } from '../locale.ts';
import { isMeasured } from '../measure.ts';

export interface Deviation {
  readonly leaf: LeafCost;
  /** "The melody is too flat". */
  readonly headline: Localised;
  /** "Pitch range: 3.1 semitones; healthy speakers: 6.0 to 9.5 semitones." */
  readonly detail: Localised;
}

const WORDS = localised({
  en: { healthy: 'healthy speakers', relative: ' against own neutral' },
  es: { healthy: 'hablantes sanos', relative: ' frente a su voz neutra' },
});

const RIVALS: Localised<PerEmotion<string>> = {
  en: {
    neutral: 'as in a neutral voice',
    happy: 'as in a happy voice',
    sad: 'as in a sad voice',
    angry: 'as in an angry voice',
  },
  es: {
    neutral: 'como en una voz neutra',
    happy: 'como en una voz alegre',
    sad: 'como en una voz triste',
    angry: 'como en una voz enfadada',
  },
};

/** A cost below this is lost in the noise of one take, and not worth a patient's attention. */
const NOTABLE_COST = 0.05;

const inBoth = (text: (locale: Locale) => string): Localised => ({ en: text('en'), es: text('es') });

export function leavesUnder(node: NodeCost): LeafCost[] {
  return node.kind === 'leaf' ? [node] : node.children.flatMap(leavesUnder);
}

/** Null where the value is healthy or was not measured. */
export function describeLeaf(leaf: LeafCost): Deviation | null {
  const { value, healthy } = leaf;
  if (!isMeasured(value) || (value >= healthy.low && value <= healthy.high)) return null;
  const entry = leafById(leaf.id);
  const detail = inBoth((locale) => {
    const own = formatValue(entry, value, locale) + (entry.relative ? WORDS[locale].relative : '');
    const theirs = `${WORDS[locale].healthy}: ${formatInterval(entry, healthy, locale)}`;
    return `${QUANTITIES[entry.quantity].name[locale]}: ${own}; ${theirs}.`;
  });
  return { leaf, headline: value > healthy.high ? entry.tooHigh : entry.tooLow, detail };
}

/**
 * The costliest deviations in a take's tree (`explainTake`) or a session's (`meanTree`), at most one for each
 * quantity. There are fewer than `count` when little is wrong.
 */
export function mainDeviations(tree: BranchCost, count = 3): Deviation[] {
  const deviations = leavesUnder(tree)
    .filter(({ cost }) => cost >= NOTABLE_COST)
    .sort((a, b) => b.cost - a.cost)
    .flatMap((leaf) => describeLeaf(leaf) ?? []);
  const byQuantity = Map.groupBy(deviations, ({ leaf }) => leafById(leaf.id).quantity);
  return Array.from(byQuantity.values(), ([costliest]) => costliest).slice(0, count);
}

/** "Pitch: as in a neutral voice". */
export function describeRival(branchId: string, rival: Emotion): Localised {
  return inBoth((locale) => `${nodeById(branchId).name[locale]}: ${RIVALS[locale][rival]}`);
}
