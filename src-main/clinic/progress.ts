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

export function viewProgress(clinic: Clinic, patientId: string, period?: Period): ProgressView {
  const patient = clinic.store.patients.get(patientId);
  const listenersOf = listenerTallies(clinic, patientId);
  const changesAt = changeWatcher();
  const history = listSessions(clinic, patientId)
    .map((listing) => ({
      ...listing,
      listeners: listenersOf(listing.session.id),
      changes: listing.session.finished ? changesAt(listing.session) : [],
    }))
    .filter(({ session }) => !period || session.date <= period.to);

  // The baseline counts even where the period starts after it.
  const scored = history.flatMap(({ session, standing }) =>
    standing.status === 'scored' ? { phase: session.phase, summary: standing.summary } : [],
  );
  const isComplete = history.every(({ standing }) => standing.status !== 'pending');
  return {
    patient,
    reference: clinic.references.view(patient.referenceId),
    engineVersion: ENGINE_VERSION,
    points: history.filter(({ session }) => !period || session.date >= period.from),
    verdicts: isComplete ? perEmotion((emotion) => judgeChange(scored, emotion)) : null,
  };
}

/** Takes sessions in order of time. A session that names no microphone or protocol changes nothing. */
function changeWatcher(): (session: Session) => ProgressPoint['changes'] {
  const latest = new Map<string, string>();
  return ({ microphone, protocol }) => {
    const conditions = {
      microphone,
      sentences: protocol?.sentences
        .map(({ text }) => text)
        .sort()
        .join('\n'),
    };
    return (['microphone', 'sentences'] as const).filter((name) => {
      const [before, now] = [latest.get(name), conditions[name]];
      if (!now) return false;
      latest.set(name, now);
      return before !== undefined && before !== now;
    });
  };
}
