import type { Analysis } from '../engine/analysis.ts';
import type { GateOptions } from '../engine/quality/gate.ts';
import { inGroups } from './groups.ts';
import { tasksOf } from './pool.ts';

export const analysis = tasksOf<typeof import('./analysis.worker.ts')>('workers/analysis.worker');

/** Each file's analysis, in order. A bad file is refused, and never ends the batch. */
export function analyseAll(paths: readonly string[], options: GateOptions = {}): AsyncGenerator<Analysis> {
  return inGroups(
    paths,
    (group) => analysis.analyseFiles({ paths: group, ...options }),
    (refusal): Analysis => ({ status: 'refused', refusal }),
  );
}
