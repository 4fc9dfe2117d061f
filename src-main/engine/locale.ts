/** The languages that the window and the reports speak. */
export const LOCALES = ['en', 'es'] as const;

export type Locale = (typeof LOCALES)[number];

export type Localised<T = string> = Readonly<Record<Locale, T>>;

/** Holds a translation to the shape of the English text. */
export function localised<T>(text: { en: T; es: NoInfer<T> }): Localised<T> {
  return text;
}
