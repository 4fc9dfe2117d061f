import type { Analysis } from '../engine/analysis.ts';
import { Problem } from '../engine/problem.ts';
import type { GateOptions } from '../engine/quality/gate.ts';
import { inOrder, tasksOf, threadCount } from './pool.ts';

export const analysis = tasksOf<typeof import('./analysis.worker.ts')>('workers/analysis.worker');

/** A take needs a few milliseconds, so a thread that got one at a time would spend much of its time waiting. */
const MOST_FILES_A_TASK = 16;

/** Each file's analysis, in order. A bad file is refused, and never ends the batch. */
export async function* analyseAll(
  paths: readonly string[],
  options: GateOptions = {},
): AsyncGenerator<Analysis> {
  const size = Math.min(MOST_FILES_A_TASK, Math.ceil(paths.length / (8 * threadCount())));
  const groups = Array.from({ length: Math.ceil(paths.length / size) }, (_, i) =>
    paths.slice(i * size, (i + 1) * size),
  );
  for await (const analyses of inOrder(groups, (group) => analyseGroup(group, options))) yield* analyses;
}

async function analyseGroup(paths: readonly string[], options: GateOptions): Promise<Analysis[]> {
  try {
    return await analysis.analyseFiles({ paths, ...options });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (paths.length === 1) return [{ status: 'refused', refusal: error.toJSON() }];
    // One file brought its thread down. Taken singly, only that one is lost.
    return (await Promise.all(paths.map((path) => analyseGroup([path], options)))).flat();
  }
}
