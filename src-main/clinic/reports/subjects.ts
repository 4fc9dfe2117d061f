import type { Session } from '../../contract/records.ts';
import type { ReportSubject } from '../../contract/reports.ts';
import type { FullSessionView } from '../../contract/sessions.ts';
import { Problem } from '../../engine/problem.ts';
import type { Figures } from '../../reports/compose.ts';
import type { Coverage } from '../../reports/file-names.ts';
import type { Clinic } from '../clinic.ts';
import { pacer } from '../pacer.ts';
import { viewProgress } from '../progress.ts';
import { viewSession } from '../sessions.ts';

const notScored = () =>
  new Problem('not-scored', {
    en: 'Some takes are not scored yet, so the figures are incomplete. Wait until scoring ends; Sessions shows whether anything has stopped it.',
    es: 'Aún quedan tomas sin puntuar y las cifras están incompletas. Espere a que termine la puntuación; en Sesiones verá si algo la ha detenido.',
  });

const unfinished = () =>
  new Problem('unfinished-session', {
    en: 'The recording of this session is not finished. Resume it from Sessions and finish it first.',
    es: 'La grabación de esta sesión no está terminada. Reanúdela desde Sesiones y termínela primero.',
  });

const noSessions = () =>
  new Problem('no-sessions', {
    en: 'There is no session in this period. Choose a longer one.',
    es: 'No hay ninguna sesión en este periodo. Elija uno más largo.',
  });

/** The subject's view, if it is complete enough to be signed. */
export async function figuresOf(clinic: Clinic, subject: ReportSubject): Promise<Figures> {
  if (subject.kind === 'session') {
    const view = await viewSession(clinic, subject.sessionId);
    if (view.standing.status === 'pending') throw notScored();
    if (view.standing.status === 'unfinished') throw unfinished();
    return { kind: 'session', view };
  }
  const { verdicts, ...view } = viewProgress(clinic, subject.patientId, subject.period);
  if (view.points.length === 0) throw noSessions();
  if (verdicts === null) throw notScored();
  return { kind: 'progress', view: { ...view, verdicts } };
}

/** Oldest first. */
export function sessionsOf({ kind, view }: Figures): Session[] {
  return kind === 'session' ? [view.session] : view.points.map(({ session }) => session);
}

export function coverageOf(figures: Figures): Coverage {
  const sessions = sessionsOf(figures);
  return { patient: figures.view.patient, from: sessions[0].date, to: sessions[sessions.length - 1].date };
}

/** Gives way between sessions, so that a long history never stalls the main process. */
export async function* viewsOf(
  clinic: Clinic,
  sessions: readonly Session[],
): AsyncGenerator<FullSessionView> {
  const pace = pacer(clinic.closing);
  for (const { id } of sessions) {
    await pace();
    yield await viewSession(clinic, id);
  }
}
