import type { Take } from '../../contract/records.ts';
import { ENGINE_VERSION, type Analysis } from '../../engine/analysis.ts';
import { scoreSession } from '../../engine/progress/score-session.ts';
import type { Store } from '../../store/store.ts';
import { inOrder } from '../../workers/pool.ts';
import type { ReferenceShelf } from '../references/shelf.ts';
import { analyseStored } from '../stored-audio.ts';
import { usableTakes } from './usable-takes.ts';

export interface ScoringParts {
  readonly store: Store;
  readonly references: ReferenceShelf;
  readonly closing: AbortSignal;
}

/** Analyses the takes that need it, then scores the session from its stored measures. */
export async function scoreStoredSession(parts: ScoringParts, sessionId: string): Promise<void> {
  const { store, references } = parts;
  // A take may be added or trimmed while others are being analysed.
  while (await analyseLacking(parts, sessionId));

  const session = store.sessions.get(sessionId);
  const { referenceId } = store.patients.get(session.patientId);
  const takes = usableTakes(store, session);
  const score = scoreSession(takes, references.get(referenceId));
  store.scores.put(
    sessionId,
    references.scoreVersion(referenceId),
    score.status === 'scored'
      ? { summary: score.summary, takes: Object.fromEntries(takes.map(({ id }, n) => [id, score.takes[n]])) }
      : { summary: null, takes: {} },
  );
}

/** False if there was nothing to do. */
async function analyseLacking(parts: ScoringParts, sessionId: string): Promise<boolean> {
  const { store, closing } = parts;
  const analysed: { take: Take; analysis: Analysis }[] = [];
  for await (const result of inOrder(store.analyses.lacking(sessionId, ENGINE_VERSION), async (take) => ({
    take,
    analysis: await analyseStored(store, take),
  }))) {
    closing.throwIfAborted();
    analysed.push(result);
  }
  if (analysed.length === 0) return false;
  store.transaction(() => {
    for (const { take, analysis } of analysed) store.analyses.put(take, ENGINE_VERSION, analysis);
  });
  return true;
}
