import type { Localised } from '../locale.ts';

/** Why a take cannot be scored, and what to do about it. */
export const REFUSALS = {
  silent: {
    en: 'The take is silent. Check that the right microphone is chosen and not muted, and record it again.',
    es: 'La toma está en silencio. Compruebe que ha elegido el micrófono correcto y que no está silenciado, y grábela de nuevo.',
  },
  'noise-only': {
    en: 'The take holds only noise, with no speech. Check the microphone, and record it again.',
    es: 'La toma solo contiene ruido, sin habla. Compruebe el micrófono y grábela de nuevo.',
  },
  'no-voice': {
    en: 'The take holds noise or a whisper but no voice, so its pitch cannot be measured. Record it again, spoken aloud.',
    es: 'La toma contiene ruido o un susurro, pero no voz, así que no se puede medir el tono. Grábela de nuevo en voz alta.',
  },
  'too-short': {
    en: 'The take is too short to hold a sentence. Record the whole sentence again.',
    es: 'La toma es demasiado corta para contener una frase. Grabe de nuevo la frase entera.',
  },
  clipped: {
    en: 'The take is heavily clipped: it was too loud for the recorder. Lower the input level or move the microphone back, and record it again.',
    es: 'La toma está muy saturada: el sonido era demasiado fuerte para la grabadora. Baje el nivel de entrada o aleje el micrófono y grábela de nuevo.',
  },
  'cut-off': {
    en: 'The take is cut off: it starts or stops in the middle of a word. Leave a moment of silence before and after the sentence.',
    es: 'La toma está cortada: empieza o termina en mitad de una palabra. Deje un momento de silencio antes y después de la frase.',
  },
  drowned: {
    en: 'The voice is drowned in background noise. Bring the microphone closer or find a quieter room, and record it again.',
    es: 'El ruido de fondo tapa la voz. Acerque el micrófono o busque una sala más silenciosa y grábela de nuevo.',
  },
} satisfies Record<string, Localised>;

/** What is marginal in a take that is scored all the same. */
export const FLAGS = {
  noisy: {
    en: 'There is much background noise, which affects the measures of voice quality. Bring the microphone closer next time.',
    es: 'Hay mucho ruido de fondo, lo que afecta a las medidas de calidad de voz. Acerque el micrófono la próxima vez.',
  },
  'some-clipping': {
    en: 'The loudest moments reach the limit of the recorder, which can make the voice seem steadier. Lower the input level a little.',
    es: 'Los momentos más fuertes llegan al límite de la grabadora, y la voz puede parecer más estable. Baje un poco el nivel de entrada.',
  },
  quiet: {
    en: 'The take is very quiet. Raise the input level or bring the microphone closer.',
    es: 'La toma tiene un nivel muy bajo. Suba el nivel de entrada o acerque el micrófono.',
  },
  'tight-edge': {
    en: 'The speech touches the start or the end of the take. Listen to check that no sound is missing.',
    es: 'El habla llega hasta el principio o el final de la toma. Escúchela para comprobar que no falta ningún sonido.',
  },
  'little-voice': {
    en: 'Little of the speech is voiced, so the measures of pitch are less certain.',
    es: 'Hay poca habla sonora, así que las medidas de tono son menos seguras.',
  },
  'narrow-band': {
    en: 'The recording is of telephone quality, which affects the measures of timbre. Set the recorder to 44.1 or 48 kHz.',
    es: 'La grabación es de calidad telefónica, lo que afecta a las medidas de timbre. Ajuste la grabadora a 44,1 o 48 kHz.',
  },
} satisfies Record<string, Localised>;
