import { Problem } from '../engine/problem.ts';

export const diskFull = (cause?: unknown) =>
  new Problem(
    'disk-full',
    {
      en: 'The disk is full, so this was not saved. Everything saved earlier is safe. Free some space and try again.',
      es: 'El disco está lleno y esto no se ha guardado. Todo lo guardado antes está a salvo. Libere espacio e inténtelo de nuevo.',
    },
    { cause },
  );

const readOnly = (cause: unknown) =>
  new Problem(
    'read-only-folder',
    {
      en: 'Prosodia is not allowed to write to the folder, so nothing was changed. Allow writing to it and try again.',
      es: 'Prosodia no tiene permiso para escribir en la carpeta y no ha cambiado nada. Permita la escritura e inténtelo de nuevo.',
    },
    { cause },
  );

const diskFailure = (cause: unknown) =>
  new Problem(
    'disk-failure',
    {
      en: 'The disk could not be read or written. Check that it is connected and has free space, then try again.',
      es: 'No se ha podido leer o escribir en el disco. Compruebe que está conectado y tiene espacio libre, e inténtelo de nuevo.',
    },
    { cause },
  );

export const inUse = (cause?: unknown) =>
  new Problem(
    'store-in-use',
    {
      en: 'Another program is using the patient records. Close it and try again.',
      es: 'Otro programa está usando los registros de pacientes. Ciérrelo e inténtelo de nuevo.',
    },
    { cause },
  );

export const damaged = (cause?: unknown) =>
  new Problem(
    'damaged-store',
    {
      en: 'The file of patient records is damaged. Choose “Restore a backup” on the lock screen. The damaged file will be kept.',
      es: 'El archivo de registros de pacientes está dañado. Elija «Restaurar una copia» en la pantalla de bloqueo. El archivo dañado se conservará.',
    },
    { cause },
  );

export const newerFormat = () =>
  new Problem('newer-format', {
    en: 'These records were saved by a newer release of Prosodia and have been left untouched. Update Prosodia to open them.',
    es: 'Estos registros se guardaron con una versión más reciente de Prosodia y no se han modificado. Actualice Prosodia para abrirlos.',
  });

export const notFound = () =>
  new Problem('not-found', {
    en: 'That record no longer exists. Go back and choose another.',
    es: 'Ese registro ya no existe. Vuelva atrás y elija otro.',
  });

/** By the codes of SQLite and of the operating system. */
const CAUSES: readonly [RegExp, (cause: unknown) => Problem][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, diskFull],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/, readOnly],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, damaged],
  [/^(SQLITE_IOERR|EIO$)/, diskFailure],
  [/^(SQLITE_BUSY|EBUSY)/, inUse],
  [/^SQLITE_CONSTRAINT_FOREIGNKEY/, notFound],
];

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(codeOf(error));
}

/** The Problem behind a failure of the disk or the database. Any other error is returned as it is. */
export function explained(error: unknown): unknown {
  const [, problem] = CAUSES.find(([pattern]) => pattern.test(codeOf(error))) ?? [];
  return problem ? problem(error) : error;
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
