import { Problem } from '../../engine/problem.ts';
import { MAX_BATCH } from '../../engine/quality/limits.ts';

export const tooManyFiles = () =>
  new Problem('too-many-files', {
    en: `An import holds at most ${MAX_BATCH.toLocaleString('en')} files. Choose fewer, such as the folder of one session.`,
    es: `Una importación admite como máximo ${MAX_BATCH} archivos. Elija menos, por ejemplo la carpeta de una sesión.`,
  });

export const noRecordings = () =>
  new Problem('no-recordings', {
    en: 'There are no recordings in what you chose. Choose audio files, or a folder that holds them. A TextGrid goes together with its recording.',
    es: 'No hay grabaciones en lo que ha elegido. Elija archivos de audio o una carpeta que los contenga. Un TextGrid va junto con su grabación.',
  });

export const fileChanged = (name: string) =>
  new Problem('file-changed', {
    en: `“${name}” was changed or moved after it was read, so nothing was imported. Put it back, or leave it out and import again.`,
    es: `«${name}» se modificó o se movió después de leerlo, así que no se importó nada. Restáurelo, o exclúyalo e importe de nuevo.`,
  });

export const notWaiting = () =>
  new Problem('not-waiting', {
    en: 'These files are no longer waiting to be imported. Choose them again.',
    es: 'Estos archivos ya no están pendientes de importar. Elíjalos de nuevo.',
  });

export const busy = () =>
  new Problem('import-busy', {
    en: 'Files of this patient are still being read or saved. Wait until that ends, or cancel it.',
    es: 'Aún se están leyendo o guardando archivos de este paciente. Espere a que termine o cancélelo.',
  });

export const futureDate = () =>
  new Problem('future-date', {
    en: 'A session is dated after today. Enter the day on which it was recorded.',
    es: 'Una sesión tiene una fecha posterior a hoy. Escriba el día en que se grabó.',
  });

export const outsideRecording = (name: string) =>
  new Problem('outside-recording', {
    en: `A take does not lie within “${name}”. Adjust its start and end.`,
    es: `Una toma no está dentro de «${name}». Ajuste su inicio y su final.`,
  });
