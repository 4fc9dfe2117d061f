// What is measured in a take, and what a therapist would call it. An id starts with its branch of the tree.

import type { Localised } from '../locale.ts';

/** `points` is a difference between two percentages. */
export type Unit = 'Hz' | 'st' | 'st/s' | 'dB' | 'dB/s' | '%' | 'points' | 's' | 'syl/s';

export interface Quantity {
  readonly unit: Unit;
  /** How two values are compared: by their difference, by their ratio, or by their ratio in semitones. */
  readonly scale: 'linear' | 'ratio' | 'semitones';
  /** All count as a change from the speaker's neutral. Those that no microphone changes may count as they are, too. */
  readonly counts: 'change' | 'both';
  readonly name: Localised;
  readonly tooHigh: Localised;
  readonly tooLow: Localised;
}

type Words = readonly [name: string, tooHigh: string, tooLow: string];

function quantity(
  unit: Unit,
  scale: Quantity['scale'],
  counts: Quantity['counts'],
  en: Words,
  es: Words,
): Quantity {
  const [name, tooHigh, tooLow] = en.map((text, index) => ({ en: text, es: es[index] }));
  return { unit, scale, counts, name, tooHigh, tooLow };
}

// prettier-ignore
export const QUANTITIES = {
  'pitch.median_hz': quantity('Hz', 'semitones', 'change',
    ['Median pitch', 'The voice is too high', 'The voice is too low'],
    ['Tono mediano', 'La voz es demasiado aguda', 'La voz es demasiado grave']),
  'pitch.range_st': quantity('st', 'linear', 'both',
    ['Pitch range', 'The melody is too wide', 'The melody is too flat'],
    ['Rango tonal', 'La melodía es demasiado amplia', 'La melodía es demasiado plana']),
  'pitch.final_st': quantity('st', 'linear', 'both',
    ['Final contour', 'The sentence ends too high', 'The sentence ends too low'],
    ['Contorno final', 'La frase termina demasiado aguda', 'La frase termina demasiado grave']),
  'intensity.range_db': quantity('dB', 'linear', 'both',
    ['Loudness range', 'Loudness varies too much', 'Loudness is too even'],
    ['Rango de intensidad', 'La intensidad varía demasiado', 'La intensidad es demasiado uniforme']),
  'tempo.rate_sps': quantity('syl/s', 'ratio', 'both',
    ['Speech rate', 'Speech is too fast', 'Speech is too slow'],
    ['Velocidad del habla', 'El habla es demasiado rápida', 'El habla es demasiado lenta']),
  'tempo.pause_pct': quantity('%', 'linear', 'both',
    ['Time in pauses', 'There is too much pausing', 'There is too little pausing'],
    ['Tiempo en pausas', 'Hay demasiadas pausas', 'Faltan pausas']),
  'spectrum.brightness_db': quantity('dB', 'linear', 'change',
    ['Brightness', 'The voice is too sharp and effortful', 'The voice is too soft and dull'],
    ['Brillo', 'La voz es demasiado estridente y forzada', 'La voz es demasiado suave y apagada']),
  'harmonicity.mean_db': quantity('dB', 'linear', 'change',
    ['Tone against noise', 'The voice is too smooth', 'The voice is too rough or breathy'],
    ['Tono frente a ruido', 'La voz es demasiado limpia', 'La voz es demasiado áspera o soplada']),
  'perturbation.jitter_pct': quantity('%', 'ratio', 'change',
    ['Pitch unsteadiness (jitter)', 'The pitch is too unsteady', 'The pitch is too steady'],
    ['Inestabilidad del tono (jitter)', 'El tono es demasiado inestable', 'El tono es demasiado estable']),
  'perturbation.shimmer_pct': quantity('%', 'ratio', 'change',
    ['Loudness unsteadiness (shimmer)', 'The voice is too shaky', 'The voice is too firm'],
    ['Inestabilidad de la intensidad (shimmer)', 'La voz es demasiado temblorosa', 'La voz es demasiado firme']),
  'formants.f1_hz': quantity('Hz', 'ratio', 'change',
    ['Vowel openness', 'The vowels are too open', 'The vowels are too closed'],
    ['Abertura de las vocales', 'Las vocales son demasiado abiertas', 'Las vocales son demasiado cerradas']),
} satisfies Record<string, Quantity>;

export type QuantityId = keyof typeof QUANTITIES;
