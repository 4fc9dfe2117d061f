import type { PerEmotion } from '../emotion.ts';
import type { Automaton } from './automaton.ts';

export interface ClinicalModel {
  readonly automata: PerEmotion<Automaton>;
}
