// Stopping a thread while it evaluates modules that await at their top level, as the WebAssembly ones do,
// ends the whole process (nodejs/node#53238). A task's latch keeps loading and stopping apart.

import { setTimeout as sleep } from 'node:timers/promises';

const [OPEN, LOADING, SHUT] = [0, 1, 2];
const POLL_MS = 2;

export type LoadLatch = Int32Array<SharedArrayBuffer>;

export const newLatch = (): LoadLatch => new Int32Array(new SharedArrayBuffer(4));

/** For the thread. Throws, without loading, once the latch is shut. */
export async function loadBehind<Module>(latch: LoadLatch, load: () => Promise<Module>): Promise<Module> {
  if (Atomics.compareExchange(latch, 0, OPEN, LOADING) !== OPEN) throw new Error('The task was stopped.');
  try {
    return await load();
  } finally {
    Atomics.store(latch, 0, OPEN);
  }
}

/** For the caller. Resolves once the task's thread is safe to stop. */
export async function shut(latch: LoadLatch): Promise<void> {
  while (Atomics.compareExchange(latch, 0, OPEN, SHUT) === LOADING) await sleep(POLL_MS);
}

/** For the caller, once the task is over: a thread that has died while loading must not be waited for. */
export function release(latch: LoadLatch): void {
  Atomics.store(latch, 0, SHUT);
}
