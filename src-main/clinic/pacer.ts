import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 10;

/** For a long loop to await at each step. It lets other work run now and then, and throws once the store closes. */
export function pacer(closing: AbortSignal): () => Promise<void> {
  let turnEnds = performance.now() + TURN_MS;
  return async () => {
    if (performance.now() > turnEnds) {
      await nextTurn();
      turnEnds = performance.now() + TURN_MS;
    }
    closing.throwIfAborted();
  };
}
