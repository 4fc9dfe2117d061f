import { withoutLabel, wordsOf } from './labels.ts';

export interface ProposedSession {
  /** Equal for takes of one session. */
  readonly key: string;
  /** What in the names sets it apart; may be empty. */
  readonly title: string;
  /** The calendar day that a name gives beyond doubt. */
  readonly day: string | null;
}

const YEAR_FIRST =
  /(?<!\d)((?:19|20)\d\d)([-_. ]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:\d{4}|\d{6})?(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-_. ])(\d\d?)\2((?:19|20)\d\d)(?!\d)/;
const VISIT =
  /\b((session|sesion|sitzung|visit|visita|week|semana|woche) \d+|pre|post|before|after|baseline|follow ?up|antes|despues|seguimiento|vorher|nachher)\b/;

/**
 * Which session a file belongs to, by its names, the nearest first. Takes of different days must not
 * share one neutral voice, so another folder, date or name of a visit is another session.
 */
export function proposeSession(names: readonly string[]): ProposedSession {
  const [own, ...folders] = names;
  const places = folders.map(withoutLabel).filter(Boolean);
  const date = names.map(dateIn).find(Boolean);
  const visit = names.map(visitIn).find(Boolean);
  const title = dateIn(own)?.text ?? visitIn(own) ?? places.at(0) ?? '';
  return { key: JSON.stringify([places, date?.text, visit]), title, day: date?.day ?? null };
}

function visitIn(name: string): string | undefined {
  return VISIT.exec(wordsOf(name).join(' '))?.[0];
}

/** 01-02-2027 is two different days, so it tells sessions apart without dating them. */
function dateIn(name: string): { text: string; day: string | null } | undefined {
  const first = YEAR_FIRST.exec(name);
  if (first) return { text: `${first[1]}-${first[3]}-${first[4]}`, day: dayOf(first[1], first[3], first[4]) };
  const last = YEAR_LAST.exec(name);
  if (!last) return undefined;
  const [text, one, , other, year] = last;
  const days = [...new Set([dayOf(year, one, other), dayOf(year, other, one)])].filter(Boolean);
  return { text, day: days.length === 1 ? days[0] : null };
}

function dayOf(year: string, month: string, dayOfMonth: string): string | null {
  const day = `${year}-${month.padStart(2, '0')}-${dayOfMonth.padStart(2, '0')}`;
  // A day that does not exist rolls over into another.
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(dayOfMonth)));
  return date.toISOString().startsWith(day) ? day : null;
}
