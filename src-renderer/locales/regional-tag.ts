import type { Locale } from '../../src-main/engine/locale.ts';

/** The window's language in the system's region, if it names one: systems also say `C` or `en-US@posix`. */
export function regionalTag(locale: Locale, systemLocale: string): string {
  const region = /[-_]([A-Z]{2}|\d{3})\b/.exec(systemLocale)?.[1];
  return region ? `${locale}-${region}` : locale;
}
