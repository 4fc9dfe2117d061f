import { PHASE_NAMES } from '../../contract/appearance.ts';
import type { FullSessionView } from '../../contract/sessions.ts';
import { WORDS } from '../content/words.ts';
import { anonymous, inBoth, personal, term, type Column, type Term } from './columns.ts';

/** Every row of either table belongs to a session. */
export interface InSession {
  readonly view: FullSessionView;
}

export function standingTerm({ standing: { status } }: FullSessionView): Term {
  if (status === 'scored') return term('ok', 'scored', 'puntuada');
  return term(status, ...inBoth((locale) => WORDS[locale].unscored[status]));
}

export const WHOSE_AND_WHEN: Column<InSession>[] = [
  personal('identifier', ['Identifier', 'Identificador'], ({ view }) => view.patient.identifier),
  personal('name', ['Patient', 'Paciente'], ({ view }) => view.patient.name),
  anonymous('voice', ['Voice', 'Voz'], ({ view }) =>
    view.patient.synthetic ? term('synthetic', 'SYNTHETIC', 'SINTÉTICA') : term('human', 'human', 'humana'),
  ),
  personal('date', ['Date', 'Fecha'], ({ view }) => view.session.date),
  anonymous('phase', ['Phase', 'Fase'], ({ view: { session } }) =>
    term(session.phase, ...inBoth((locale) => PHASE_NAMES[locale][session.phase])),
  ),
];

export const VERSIONS: Column<InSession>[] = [
  // A clinic names its own sets, in any words.
  personal(
    'reference_name',
    ['Reference set', 'Conjunto de referencia'],
    ({ view }) => view.reference.card.name,
  ),
  anonymous(
    'reference_version',
    ['Reference set version', 'Versión del conjunto'],
    ({ view }) => view.reference.version,
  ),
  anonymous('engine_version', ['Engine version', 'Versión del motor'], ({ view }) => view.engineVersion),
];
