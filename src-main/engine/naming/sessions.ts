import { isLabel, wordsOf } from './labels.ts';

export interface ProposedSession {
  /** Equal for takes of one session. */
  readonly key: string;
  /** What in the names sets it apart; may be empty. */
  readonly title: string;
  /** The calendar day that a name gives. */
  readonly day: string | null;
}

/** Only with the year first, since 01-02-2027 is two different days. */
const DAY = /(?<!\d)((?:19|20)\d\d)([-_. ]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:\d{4}|\d{6})?(?!\d)/;
const SESSION_NUMBER = /\b(?:session|sesion|sitzung|visit|visita|week|semana|woche) \d+\b/;

/**
 * Which session a file belongs to, by its names, the nearest first. Takes of different days must not
 * share one neutral voice, so another folder, date or session number is another session.
 */
export function proposeSession(names: readonly string[]): ProposedSession {
  const [own, ...folders] = names;
  const places = folders.filter((name) => !isLabel(name));
  const day = names.map(dayIn).find((found) => found !== null) ?? null;
  const number = SESSION_NUMBER.exec(names.map((name) => wordsOf(name).join(' ')).join(' / '))?.[0];
  const title = dayIn(own) ?? SESSION_NUMBER.exec(wordsOf(own).join(' '))?.[0] ?? places.at(0) ?? '';
  return { key: JSON.stringify([places, day, number]), title, day };
}

function dayIn(name: string): string | null {
  const match = DAY.exec(name);
  const day = match && `${match[1]}-${match[3]}-${match[4]}`;
  // The 30th of February rolls over into March.
  return day && new Date(day).toISOString().startsWith(day) ? day : null;
}
