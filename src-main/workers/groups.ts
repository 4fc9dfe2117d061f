import { Problem, type ProblemData } from '../engine/problem.ts';
import { inOrder, threadCount } from './pool.ts';

/** A take needs a few milliseconds, so a thread that got one at a time would spend much of its time waiting. */
const MOST_IN_A_GROUP = 16;
/** Enough groups for the threads to finish together. */
const GROUPS_A_THREAD = 8;

/**
 * Yields a result for each item, in order, from a task that takes several items at once. If the task throws
 * a Problem or its thread dies, the group is tried item by item, and only the culprit is `refused`.
 */
export async function* inGroups<Item, Result>(
  items: readonly Item[],
  work: (group: readonly Item[]) => Promise<readonly Result[]>,
  refused: (problem: ProblemData, item: Item) => Result,
): AsyncGenerator<Result> {
  const attempt = async (group: readonly Item[]): Promise<readonly Result[]> => {
    try {
      return await work(group);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (group.length === 1) return [refused(error.toJSON(), group[0])];
      return (await Promise.all(group.map((item) => attempt([item])))).flat();
    }
  };
  const size = Math.min(MOST_IN_A_GROUP, Math.ceil(items.length / (GROUPS_A_THREAD * threadCount())));
  const groups = Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
  for await (const results of inOrder(groups, attempt)) yield* results;
}
