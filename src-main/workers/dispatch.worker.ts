import { pathToFileURL } from 'node:url';
import type { Problem, ProblemData } from '../engine/problem.ts';

export interface Request {
  readonly script: string;
  readonly task: string;
  readonly input: unknown;
}

export type Reply = { readonly result: unknown } | { readonly problem: ProblemData };

type Script = Record<string, (input: unknown) => unknown>;

const scripts = new Map<string, Script>();

// Told by name, since each bundle may hold its own copy of the class.
const isProblem = (error: unknown): error is Problem => error instanceof Error && error.name === 'Problem';

/** Runs on each thread of the pool. A thrown Problem would lose its wording on the way, so it is returned. */
export default async function dispatch({ script, task, input }: Request): Promise<Reply> {
  const tasks = scripts.get(script) ?? ((await import(pathToFileURL(script).href)) as Script);
  scripts.set(script, tasks);
  try {
    return { result: await tasks[task](input) };
  } catch (error) {
    if (isProblem(error)) return { problem: error.toJSON() };
    throw error;
  }
}
