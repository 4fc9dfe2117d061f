import { Problem } from '../../src-main/engine/problem.ts';

const WORDING = {
  denied: {
    en: 'Prosodia is not allowed to use the microphone. Allow it in the system’s privacy settings, then try again.',
    es: 'Prosodia no tiene permiso para usar el micrófono. Concédalo en los ajustes de privacidad del sistema e inténtelo de nuevo.',
  },
  missing: {
    en: 'No microphone was found. Plug one in, then try again.',
    es: 'No se ha encontrado ningún micrófono. Conecte uno e inténtelo de nuevo.',
  },
  busy: {
    en: 'The microphone could not be opened. Close any other program that uses it, then try again.',
    es: 'No se ha podido abrir el micrófono. Cierre cualquier otro programa que lo use e inténtelo de nuevo.',
  },
  unplugged: {
    en: 'The microphone was unplugged. Every saved take is safe. Plug it in again, then try again.',
    es: 'El micrófono se ha desconectado. Las tomas guardadas están a salvo. Vuelva a conectarlo e inténtelo de nuevo.',
  },
  silent: {
    en: 'The microphone sends no sound at all: it is muted, or the system denies it to Prosodia. Unmute it, or allow it in the system’s privacy settings.',
    es: 'El micrófono no envía ningún sonido: está silenciado o el sistema se lo deniega a Prosodia. Actívelo o conceda el permiso en los ajustes de privacidad del sistema.',
  },
  gaps: {
    en: 'The computer was too busy, and lost part of the sound. Close other programs, then record the take again.',
    es: 'El ordenador estaba demasiado ocupado y perdió parte del sonido. Cierre otros programas y repita la toma.',
  },
  processed: {
    en: 'This microphone’s noise suppression, echo cancellation or gain control cannot be turned off, and would bend the measures. Choose another microphone.',
    es: 'No se puede desactivar la supresión de ruido, la cancelación de eco o el control de ganancia de este micrófono, y alterarían las medidas. Elija otro micrófono.',
  },
};

export const microphoneProblem = (kind: keyof typeof WORDING) =>
  new Problem(`microphone-${kind}`, WORDING[kind]);

/** By the names that getUserMedia gives its errors. */
export function explainRefusal(error: unknown): Problem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError') return microphoneProblem('denied');
  return microphoneProblem(name === 'NotFoundError' || name === 'OverconstrainedError' ? 'missing' : 'busy');
}
