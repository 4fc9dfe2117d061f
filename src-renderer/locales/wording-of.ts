import { type Localised, localised } from '../../src-main/engine/locale.ts';
import type { ProblemData } from '../../src-main/engine/problem.ts';

const UNEXPECTED = localised({
  en: 'Something went wrong in the window. Try again, and restart Prosodia if it happens again.',
  es: 'Algo ha fallado en la ventana. Inténtelo de nuevo y, si se repite, reinicie Prosodia.',
});

/** The words for whatever was thrown. */
export function wordingOf(error: unknown): Localised {
  return error instanceof Object && 'wording' in error ? (error as ProblemData).wording : UNEXPECTED;
}
