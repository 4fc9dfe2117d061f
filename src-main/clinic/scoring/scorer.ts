import { setImmediate as nextTurn } from 'node:timers/promises';
import { ENGINE_VERSION } from '../../engine/analysis.ts';
import type { ProblemData } from '../../engine/problem.ts';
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
    const { store, closing, desktop } = this.#parts;
    const waiting = store.scores.lacking(ENGINE_VERSION);
    let refreshedAt = performance.now();

    for (const [done, { sessionId }] of waiting.entries()) {
      desktop.emit('scoring', { done, total: waiting.length });
      this.#obstacles.delete(sessionId);
      try {
        await scoreStoredSession(this.#parts, sessionId);
      } catch (error) {
        closing.throwIfAborted();
        this.#obstacles.set(sessionId, asProblem(error, 'scoring', desktop).toJSON());
      }
      if (done === waiting.length - 1 || performance.now() - refreshedAt > REFRESH_MS) {
        desktop.emit('changed', null);
        refreshedAt = performance.now();
      }
      await nextTurn();
      closing.throwIfAborted();
    }
  }
}
