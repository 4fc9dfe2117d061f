import { isDeepStrictEqual } from 'node:util';
import type { Take } from '../../contract/records.ts';
import { ENGINE_VERSION, type Analysis } from '../../engine/analysis.ts';
import type { Store } from '../../store/store.ts';
import { inOrder, tasksOf } from '../../workers/pool.ts';
import type { ReferenceShelf } from '../references/shelf.ts';
import { analyseStored } from '../stored-audio.ts';
import { usableTakes } from './usable-takes.ts';

export interface ScoringParts {
  readonly store: Store;
  readonly references: ReferenceShelf;
  readonly closing: AbortSignal;
}

const scoring = tasksOf<typeof import('./scoring.worker.ts')>('clinic/scoring/scoring.worker');

/** Analyses the takes that need it, then scores the session from its stored measures. */
export async function scoreStoredSession(parts: ScoringParts, sessionId: string): Promise<void> {
  // Whatever changes while the threads work sends the session round again.
  while ((await analyseLacking(parts, sessionId)) || !(await scoreMeasured(parts, sessionId)));
}

/** False if the score was out of date by the time that it came back. */
async function scoreMeasured(
  { store, references, closing }: ScoringParts,
  sessionId: string,
): Promise<boolean> {
  const session = store.sessions.get(sessionId);
  const inputs = () => ({
    referenceId: store.patients.get(session.patientId).referenceId,
    labels: store.takes.ofSession(sessionId),
    unanalysed: store.analyses.lacking(sessionId, ENGINE_VERSION).length,
  });
  const before = inputs();
  const takes = usableTakes(store, session);
  const score = await scoring.score({ takes, reference: references.get(before.referenceId) });
  closing.throwIfAborted();
  if (before.unanalysed > 0 || !isDeepStrictEqual(inputs(), before)) return false;

  store.scores.put(
    sessionId,
    references.scoreVersion(before.referenceId),
    score.status === 'scored'
      ? { summary: score.summary, takes: Object.fromEntries(takes.map(({ id }, n) => [id, score.takes[n]])) }
      : { summary: null, takes: {} },
  );
  return true;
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
