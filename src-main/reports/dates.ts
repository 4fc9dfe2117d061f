import type { Locale, Localised } from '../engine/locale.ts';

// A calendar day is the same day in every time zone, so it is read and written as UTC.
const LONG = { dateStyle: 'long', timeZone: 'UTC' } as const;

const FORMATS: Localised<Intl.DateTimeFormat> = {
  en: new Intl.DateTimeFormat('en-GB', LONG),
  es: new Intl.DateTimeFormat('es', LONG),
};

const MS_PER_DAY = 86_400_000;

/** With the month spelled out, which no reader can take for the day. */
export function formatDay(day: string, locale: Locale): string {
  return FORMATS[locale].format(new Date(day));
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / MS_PER_DAY;
}
