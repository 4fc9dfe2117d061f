import { accessSync, constants, statSync, type Stats } from 'node:fs';
import { basename, dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Localised } from '../engine/locale.ts';
import { Problem } from '../engine/problem.ts';
import { unwritable } from './unwritable.ts';

export interface FileKind {
  /** With its article. */
  readonly name: Localised;
  includes(path: string): boolean;
}

/**
 * Checks a destination before long work starts, and returns a function that writes it whole or not at all.
 * Only an empty file or one of this kind is replaced, so that a slip never costs a manifest or a recording.
 */
export function outputFile(path: string, kind: FileKind): (text: string) => Promise<void> {
  const refuse = (cause: unknown): never => {
    throw unwritable({ en: path, es: path }, cause);
  };
  let existing: Stats | undefined;
  try {
    if (!statSync(dirname(path)).isDirectory()) throw Object.assign(new Error(path), { code: 'ENOTDIR' });
    accessSync(dirname(path), constants.W_OK);
    existing = statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    refuse(error);
  }
  const endsInName = path !== '' && path.endsWith(basename(path));
  if (!endsInName || existing?.isFile() === false) {
    throw new Problem('not-a-file', {
      en: `“${path}” names a folder or a device. Give the name of a file.`,
      es: `«${path}» es una carpeta o un dispositivo. Indique el nombre de un archivo.`,
    });
  }
  if (existing?.size && !kind.includes(path)) {
    throw new Problem('would-overwrite', {
      en: `${path} exists and is not ${kind.name.en}, so it is not replaced. Give another name, or remove it first.`,
      es: `${path} ya existe y no es ${kind.name.es}, así que no se sustituye. Indique otro nombre o elimínelo antes.`,
    });
  }
  return (text) => writeFileAtomic(path, text).catch(refuse);
}
