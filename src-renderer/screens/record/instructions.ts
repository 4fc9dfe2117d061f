import type { Emotion, PerEmotion } from '../../../src-main/engine/emotion.ts';
import type { Locale } from '../../../src-main/engine/locale.ts';

const INSTRUCTIONS = {
  en: {
    neutral: 'Say it in your ordinary voice',
    happy: 'Say it happily',
    sad: 'Say it sadly',
    angry: 'Say it angrily',
  },
  es: {
    neutral: 'Dígalo con su voz habitual',
    happy: 'Dígalo con alegría',
    sad: 'Dígalo con tristeza',
    angry: 'Dígalo con enfado',
  },
  de: {
    neutral: 'Sagen Sie es mit Ihrer normalen Stimme',
    happy: 'Sagen Sie es fröhlich',
    sad: 'Sagen Sie es traurig',
    angry: 'Sagen Sie es wütend',
  },
} satisfies Record<string, PerEmotion<string>>;

const isKnown = (language: string): language is keyof typeof INSTRUCTIONS => language in INSTRUCTIONS;

/** The patient reads it, so it is in the language of the sentences where possible. */
export function instructionFor(emotion: Emotion, sentenceLanguage: string, windowLocale: Locale) {
  const [primary] = sentenceLanguage.split('-');
  const language = isKnown(primary) ? primary : windowLocale;
  return { language, text: INSTRUCTIONS[language][emotion] };
}
