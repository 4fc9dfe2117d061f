import type { Measure } from '../../engine/measure.ts';
import { Problem, type ProblemData } from '../../engine/problem.ts';
import { inOrder, tasksOf } from '../../workers/pool.ts';
import type { FeatureSetName } from './sets.ts';

export type Extraction =
  | { readonly file: string; readonly status: 'ok'; readonly values: readonly Measure[] }
  | { readonly file: string; readonly status: 'refused'; readonly refusal: ProblemData };

export interface ExtractOptions {
  readonly set: FeatureSetName;
  /** Whether to reuse and keep values in the user's cache folder. */
  readonly cache?: boolean;
}

const worker = tasksOf<typeof import('./features.worker.ts')>('lab/features/features.worker');

/** A set's values for each audio file, in order, worked out on the pool. A bad file never ends the batch. */
export async function* extractFeatures(
  files: Iterable<string>,
  { set, cache = false }: ExtractOptions,
): AsyncGenerator<Extraction> {
  const cacheFolder = cache ? (await import('./cache.ts')).userCacheFolder() : null;
  yield* inOrder(files, async (file): Promise<Extraction> => {
    try {
      return { file, status: 'ok', values: await worker.extractFile({ file, set, cacheFolder }) };
    } catch (error) {
      if (error instanceof Problem) return { file, status: 'refused', refusal: error.toJSON() };
      throw error;
    }
  });
}
