import { setImmediate as nextTurn } from 'node:timers/promises';
import { ENGINE_VERSION } from '../../engine/analysis.ts';
import type { ProblemData } from '../../engine/problem.ts';
import { inOrder } from '../../workers/pool.ts';
import type { Desktop } from '../desktop.ts';
import { asProblem } from '../problems.ts';
import { scoreStoredSession, type ScoringParts } from './score-stored-session.ts';

/** While a history is rescored, the window reads it again no more often than this. */
const REFRESH_MS = 300;

/** Scores every session that lacks a current score. The store is its only queue, so a kill loses nothing. */
export class Scorer {
  readonly #parts: ScoringParts & { readonly desktop: Desktop };
  readonly #obstacles = new Map<string, ProblemData>();
  #running: Promise<void> | null = null;
  #isWanted = false;

  constructor(parts: ScoringParts & { readonly desktop: Desktop }) {
    this.#parts = parts;
  }

  /** Call it after any change that could have dropped a score. */
  wake(): void {
    this.#isWanted = true;
    this.#running ??= this.#run();
  }

  /** Resolves once nothing that can be scored is waiting. */
  async settled(): Promise<void> {
    await this.#running;
  }

  /** What stopped the last attempt to score a session. */
  obstacleOf(sessionId: string): ProblemData | undefined {
    return this.#obstacles.get(sessionId);
  }

  async #run(): Promise<void> {
    const { closing, desktop } = this.#parts;
    try {
      await nextTurn();
      while (this.#isWanted && !closing.aborted) {
        this.#isWanted = false;
        await this.#scoreWaiting();
      }
    } catch (error) {
      if (!closing.aborted) desktop.logFault('the scoring queue', error);
    } finally {
      this.#running = null;
      desktop.emit('scoring', { done: 0, total: 0 });
    }
  }

  async #scoreWaiting(): Promise<void> {
    const { store, desktop } = this.#parts;
    const waiting = store.scores.lacking(ENGINE_VERSION);
    const total = waiting.length;
    let done = 0;
    let refreshedAt = performance.now();

    desktop.emit('scoring', { done, total });
    const attempts = inOrder(waiting, ({ sessionId }) => this.#attempt(sessionId));
    while (!(await attempts.next()).done) {
      done++;
      if (done < total && performance.now() - refreshedAt < REFRESH_MS) continue;
      desktop.emit('scoring', { done, total });
      desktop.emit('changed', null);
      refreshedAt = performance.now();
    }
  }

  async #attempt(sessionId: string): Promise<void> {
    this.#obstacles.delete(sessionId);
    try {
      await scoreStoredSession(this.#parts, sessionId);
    } catch (error) {
      this.#parts.closing.throwIfAborted();
      this.#obstacles.set(sessionId, asProblem(error, 'scoring', this.#parts.desktop).toJSON());
    }
  }
}
