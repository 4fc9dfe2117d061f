import type { ReferenceSet } from '../../engine/automata/reference-set.ts';
import type { MeasuredTake } from '../../engine/leaves/measures.ts';
import { scoreSession } from '../../engine/progress/score-session.ts';

export function score({ takes, reference }: { takes: readonly MeasuredTake[]; reference: ReferenceSet }) {
  return scoreSession(takes, reference);
}
