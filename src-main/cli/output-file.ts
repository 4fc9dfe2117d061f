import { accessSync, constants } from 'node:fs';
import { dirname, extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '../engine/problem.ts';

/**
 * Checks a destination before long work starts, and returns a function that writes it whole or not at all.
 * The extension is required, so that a slip on the command line never replaces a manifest or a recording.
 */
export function outputFile(path: string, extension: string): (text: string) => Promise<void> {
  if (extname(path).toLowerCase() !== extension) {
    throw new Problem('wrong-extension', {
      en: `${path} does not end in ${extension}. Give a name that does.`,
      es: `${path} no termina en ${extension}. Indique un nombre que termine así.`,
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
