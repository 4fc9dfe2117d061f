import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '../engine/problem.ts';

/**
 * Checks a destination before long work starts, and returns a function that writes it whole or not at all.
 * Only a file with this extension is replaced, so that a slip never costs a manifest or a recording.
 */
export function outputFile(path: string, extension: string): (text: string) => Promise<void> {
  if (existsSync(path) && extname(path).toLowerCase() !== extension) {
    throw new Problem('other-file', {
      en: `${path} exists and is not a ${extension} file, so it is not replaced. Give another name.`,
      es: `${path} ya existe y no es un archivo ${extension}, así que no se sustituye. Indique otro nombre.`,
    });
  }
  const refuse = (cause: unknown): never => {
    const { code = 'unknown' } = cause as NodeJS.ErrnoException;
    throw new Problem('unwritable', {
      en: `${path} cannot be written (${code}). Check that its folder exists, has room and lets you write.`,
      es: `No se puede escribir ${path} (${code}). Compruebe que su carpeta existe, tiene espacio y permite escribir.`,
    });
  };
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    refuse(error);
  }
  return (text) => writeFileAtomic(path, text).catch(refuse);
}
