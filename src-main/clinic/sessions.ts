import type { Handlers } from '../contract/call.ts';
import type { Take } from '../contract/records.ts';
import type { sessionCalls, SessionView } from '../contract/sessions.ts';
import type { TakeView } from '../contract/takes.ts';
import { ENGINE_VERSION } from '../engine/analysis.ts';
import { EMOTIONS, perEmotion } from '../engine/emotion.ts';
import { countedMeasures } from '../engine/leaves/rows.ts';
import { explainSession } from '../engine/progress/explain.ts';
import { meanTree } from '../engine/progress/mean-tree.ts';
import type { Clinic } from './clinic.ts';
import { sentenceOf, usableTakes } from './scoring/usable-takes.ts';
import { checkedAgainst } from './scoring/whole-sentence.ts';
import { listenerTallies, listSessions, standingOf } from './standing.ts';

export function sessionHandlers(clinic: Clinic): Handlers<typeof sessionCalls> {
  const { store, scorer } = clinic;
  return {
    'sessions.list': ({ patientId }) => listSessions(clinic, patientId),
    'sessions.get': ({ sessionId }) => viewSession(clinic, sessionId),
    'sessions.update': ({ sessionId, details }) => void store.sessions.update(sessionId, details),
    'sessions.retryScoring': () => scorer.wake(),
    'sessions.delete': ({ sessionId }) =>
      store.transaction(() => {
        store.accessLog.add('delete-session', store.sessions.get(sessionId).patientId);
        store.sessions.remove(sessionId);
      }),
  };
}

export function viewSession(clinic: Clinic, sessionId: string): SessionView {
  const { store, references } = clinic;
  const session = store.sessions.get(sessionId);
  const patient = store.patients.get(session.patientId);
  const kept = store.scores.get(sessionId, references.scoreVersion(patient.referenceId));
  const standing = standingOf(clinic, session, kept?.summary);
  const analyses = store.analyses.ofSession(sessionId, ENGINE_VERSION);

  // Trees are not stored: the same measures and reference set always give the same ones.
  const scored = standing.status === 'scored' ? usableTakes(store, session, analyses) : [];
  const trees = scored.length > 0 ? explainSession(scored, references.get(patient.referenceId)) : null;
  const treeOf = new Map(trees?.map((tree, n) => [scored[n].id, tree]));
  const counted = new Map(countedMeasures(scored).map((measures, n) => [scored[n].id, measures]));

  /** With the very measures that the score rests on. */
  function analysisOf(take: Take): TakeView['analysis'] {
    const stored = analyses.get(take.id);
    if (stored?.status !== 'ok') return stored ?? { status: 'pending' };
    const measures = counted.get(take.id) ?? stored.measures;
    return checkedAgainst({ ...stored, measures }, sentenceOf(session, take)?.syllables);
  }

  const takes = store.takes
    .ofSession(sessionId)
    .map((take): TakeView => ({
      ...take,
      sentenceText: sentenceOf(session, take)?.text ?? null,
      analysis: analysisOf(take),
      score: treeOf.has(take.id) ? (kept?.takes[take.id] ?? null) : null,
      tree: treeOf.get(take.id) ?? null,
    }))
    .sort(inProtocolOrder);

  return {
    patient,
    session,
    standing,
    takes,
    trees: perEmotion((emotion) => {
      const meant = takes.flatMap((take) => (take.emotion === emotion && take.tree) || []);
      return meant.length > 0 ? meanTree(meant) : null;
    }),
    listeners: listenerTallies(clinic, patient.id)(sessionId),
    reference: references.view(patient.referenceId),
    engineVersion: ENGINE_VERSION,
  };
}

function inProtocolOrder(a: TakeView, b: TakeView): number {
  const place = ({ sentence }: TakeView) => sentence ?? Number.MAX_SAFE_INTEGER;
  return EMOTIONS.indexOf(a.emotion) - EMOTIONS.indexOf(b.emotion) || place(a) - place(b);
}
