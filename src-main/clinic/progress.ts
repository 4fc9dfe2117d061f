import type { Handlers } from '../contract/call.ts';
import type { Period, progressCalls, ProgressPoint, ProgressView } from '../contract/progress.ts';
import type { Session } from '../contract/records.ts';
import { ENGINE_VERSION } from '../engine/analysis.ts';
import { perEmotion } from '../engine/emotion.ts';
import { judgeChange } from '../engine/progress/judge-change.ts';
import type { Clinic } from './clinic.ts';
import { listenerTallies, listSessions } from './standing.ts';

export function progressHandlers(clinic: Clinic): Handlers<typeof progressCalls> {
  return { 'progress.get': ({ patientId, period }) => viewProgress(clinic, patientId, period) };
}

/** A period's verdict compares its own sessions with the baseline, even a baseline from before it. */
export function viewProgress(clinic: Clinic, patientId: string, period?: Period): ProgressView {
  const patient = clinic.store.patients.get(patientId);
  const isWithin = ({ date }: Session) => !period || date >= period.from;
  const judged = listSessions(clinic, patientId).filter(
    ({ session }) =>
      (!period || session.date <= period.to) && (isWithin(session) || session.phase === 'baseline'),
  );
  const scored = judged.flatMap(({ session, standing }) =>
    standing.status === 'scored' ? { phase: session.phase, summary: standing.summary } : [],
  );
  const isComplete = judged.every(({ standing }) => standing.status !== 'pending');

  const listenersOf = listenerTallies(clinic, patientId);
  const changesAt = changeWatcher();
  const points = judged.map((listing) => ({
    ...listing,
    listeners: listenersOf(listing.session.id),
    changes: listing.session.finished ? changesAt(listing.session) : [],
  }));
  return {
    patient,
    reference: clinic.references.view(patient.referenceId),
    engineVersion: ENGINE_VERSION,
    points: points.filter(({ session }) => isWithin(session)),
    verdicts: isComplete ? perEmotion((emotion) => judgeChange(scored, emotion)) : null,
  };
}

/**
 * Takes sessions in order of time. An import that names no microphone or protocol changes nothing,
 * except that it was not made on the microphone of a recorded session.
 */
function changeWatcher(): (session: Session) => ProgressPoint['changes'] {
  const latest = new Map<string, string>();
  function differs(condition: string, now: string | null | undefined): boolean {
    const before = latest.get(condition);
    if (now) latest.set(condition, now);
    return Boolean(now && before && now !== before);
  }

  let previous: Session | undefined;
  return (session) => {
    const { microphone, origin, protocol } = session;
    const isUnknownDevice =
      previous !== undefined && previous.origin !== origin && !(microphone && previous.microphone);
    previous = session;
    const sentences = protocol?.sentences.map(({ text }) => text).sort();
    const changes = {
      microphone: differs('microphone', microphone) || isUnknownDevice,
      sentences: differs('sentences', sentences?.join('\n')),
    };
    return (['microphone', 'sentences'] as const).filter((name) => changes[name]);
  };
}
