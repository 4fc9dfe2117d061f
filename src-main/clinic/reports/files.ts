import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '../../engine/problem.ts';

/** The file appears whole or not at all, and one that it replaces survives a failure. */
export async function writeExport(path: string, content: Uint8Array | string): Promise<void> {
  const data =
    typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  try {
    await writeFileAtomic(path, data);
  } catch (cause) {
    throw notSaved(path, cause);
  }
}

export function unusedPath(stem: string, extension: string): string {
  let path = stem + extension;
  for (let copy = 2; existsSync(path); copy++) path = `${stem} (${copy})${extension}`;
  return path;
}

function notSaved(path: string, cause: unknown): Problem {
  const { code = 'unknown' } = cause as NodeJS.ErrnoException;
  const [name, folder] = [basename(path), dirname(path)];
  const wording = ['ENOSPC', 'EDQUOT'].includes(code)
    ? {
        en: `There is no room for “${name}” in ${folder}. Free some space or choose another drive.`,
        es: `No hay espacio para «${name}» en ${folder}. Libere espacio o elija otra unidad.`,
      }
    : {
        en: `“${name}” cannot be written in ${folder} (${code}). Close it if another program has it open, or choose another folder.`,
        es: `No se puede escribir «${name}» en ${folder} (${code}). Ciérrelo si otro programa lo tiene abierto, o elija otra carpeta.`,
      };
  return new Problem('not-saved', wording, { cause });
}
