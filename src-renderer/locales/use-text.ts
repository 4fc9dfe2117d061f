import { useLocale as useRegionalLocale } from 'react-aria-components';
import type { Locale, Localised } from '../../src-main/engine/locale.ts';

export function useLocale(): Locale {
  return useRegionalLocale().locale.startsWith('es') ? 'es' : 'en';
}

/** Picks the window's language from a `localised` text. */
export function useText<T>(text: Localised<T>): T {
  return text[useLocale()];
}
