import { z } from 'zod';
import type { Norms, ReferenceCard } from '../engine/automata/reference-card.ts';
import type { PerEmotion } from '../engine/emotion.ts';
import { query } from './call.ts';

export interface ReferenceView {
  /** What a patient's `referenceId` holds. */
  readonly id: string;
  /** A hash of the content, stored with each score. */
  readonly version: string;
  readonly shipped: boolean;
  readonly card: ReferenceCard;
  readonly norms: PerEmotion<Norms>;
}

export const referenceCalls = {
  'references.list': query<ReferenceView[]>()(z.void()),
};
