import { Problem } from '../engine/problem.ts';
import { MAX_RECORDING_MINUTES, MIN_SAMPLE_RATE } from '../engine/quality/limits.ts';

// Why a file gives no sound. The causes that lie in the sound itself are in engine/quality.

export const empty = () =>
  new Problem('empty', {
    en: 'The file holds no sound at all. Copy it again from the recorder, or record the take again.',
    es: 'El archivo no contiene ningún sonido. Vuelva a copiarlo desde la grabadora o grabe la toma de nuevo.',
  });

export const notAudio = () =>
  new Problem('not-audio', {
    en: 'This file is not a recording in a known format. Choose the audio file itself, such as a WAV, FLAC, MP3 or M4A.',
    es: 'Este archivo no es una grabación en un formato conocido. Elija el archivo de audio, por ejemplo un WAV, FLAC, MP3 o M4A.',
  });

export const noAudioTrack = () =>
  new Problem('no-audio-track', {
    en: 'This video has no sound track. Export it again with its sound.',
    es: 'Este vídeo no tiene pista de sonido. Expórtelo de nuevo con el sonido.',
  });

export const unsupportedFormat = (format: string) =>
  new Problem('unsupported-format', {
    en: `This format cannot be read: ${format}. Save the recording as an ordinary WAV or FLAC file, for example in Audacity.`,
    es: `Este formato no se puede leer: ${format}. Guarde la grabación como WAV o FLAC normal, por ejemplo con Audacity.`,
  });

export const truncated = () =>
  new Problem('truncated', {
    en: 'The file is incomplete: part of it is missing, as after an interrupted copy or download. Copy it again from the recorder.',
    es: 'El archivo está incompleto: le falta una parte, como tras una copia o descarga interrumpida. Vuelva a copiarlo desde la grabadora.',
  });

export const damaged = (cause?: unknown) =>
  new Problem(
    'damaged',
    {
      en: 'The file is damaged: part of it is not valid sound. Copy or export it again from the original.',
      es: 'El archivo está dañado: una parte no es sonido válido. Vuelva a copiarlo o exportarlo desde el original.',
    },
    { cause },
  );

export const lowSampleRate = (rate: number) =>
  new Problem('low-sample-rate', {
    en: `The recording has ${rate} samples a second, and speech needs at least ${MIN_SAMPLE_RATE}. Set the recorder to 44100 or 48000.`,
    es: `La grabación tiene ${rate} muestras por segundo y el habla necesita al menos ${MIN_SAMPLE_RATE}. Ajuste la grabadora a 44100 o 48000.`,
  });

export const tooLong = () =>
  new Problem('too-long', {
    en: `The recording is longer than ${MAX_RECORDING_MINUTES} minutes. Cut it into shorter files.`,
    es: `La grabación dura más de ${MAX_RECORDING_MINUTES} minutos. Divídala en archivos más cortos.`,
  });
