import { Problem } from '../engine/problem.ts';
import { explained } from '../store/problems.ts';
import type { Desktop } from './desktop.ts';

export const locked = () =>
  new Problem('locked', {
    en: 'Prosodia is locked. Enter the passphrase to go on.',
    es: 'Prosodia está bloqueado. Escriba la frase de contraseña para continuar.',
  });

export const malformedCall = () =>
  new Problem('malformed-call', {
    en: 'A value is missing, too long or of the wrong kind, so nothing was changed. Check what you entered.',
    es: 'Falta un valor, o es demasiado largo o de otro tipo, así que no se cambió nada. Revise lo que escribió.',
  });

const unexpected = () =>
  new Problem('unexpected', {
    en: 'Something unexpected went wrong. Try again; if it persists, send the diagnostic log (Help menu) to the developers.',
    es: 'Ha ocurrido un error inesperado. Inténtelo de nuevo; si persiste, envíe el registro de diagnóstico (menú Ayuda) a los desarrolladores.',
  });

/** What to tell the user of any failure. One that the program did not foresee is logged. */
export function asProblem(error: unknown, during: string, desktop: Desktop): Problem {
  const cause = explained(error);
  if (cause instanceof Problem) {
    if (cause.code === 'task-failed') desktop.logFault(during, cause.cause);
    return cause;
  }
  desktop.logFault(during, error);
  return unexpected();
}
