import type { Localised } from '../engine/locale.ts';
import { Problem } from '../engine/problem.ts';

export function unwritable(what: Localised, cause: unknown): Problem {
  const { code = 'unknown' } = cause as NodeJS.ErrnoException;
  return new Problem('unwritable', {
    en: `${what.en} cannot be written (${code}). Check that its folder exists, has room and lets you write.`,
    es: `No se puede escribir ${what.es} (${code}). Compruebe que su carpeta existe, tiene espacio y permite escribir.`,
  });
}
