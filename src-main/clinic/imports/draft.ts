import { setMaxListeners } from 'node:events';
import { stat } from 'node:fs/promises';
import type { ImportFile } from '../../contract/imports.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { tasksOf } from '../../workers/pool.ts';
import { busy, notWaiting } from './problems.ts';

export const importTasks = tasksOf<typeof import('../../workers/import.worker.ts')>('workers/import.worker');

/** A file that has been read and waits to be saved. Its audio stays where it is, and is never copied to disk. */
export interface WaitingFile {
  readonly path: string;
  readonly fileName: string;
  readonly stamp: Stamp;
  readonly hash: string;
  readonly duration: number;
  readonly channel: number;
  /** Null for a recording of several takes. */
  readonly analysis: Analysis | null;
}

export interface Stamp {
  readonly size: number;
  readonly mtimeMs: number;
}

/** Shows whether a file is still the one that was read. A file that is gone has size −1. */
export function stampOf(path: string): Promise<Stamp> {
  return stat(path).then(
    ({ size, mtimeMs }) => ({ size, mtimeMs }),
    () => ({ size: -1, mtimeMs: 0 }),
  );
}

/** One patient's import, from choosing files to saving them. */
export class Draft {
  readonly files = new Map<string, WaitingFile>();
  /** As the window lists them, with those that could not be read. */
  listed: readonly ImportFile[] = [];
  #work: AbortController | null = null;

  file(id: string): WaitingFile {
    const file = this.files.get(id);
    if (!file) throw notWaiting();
    return file;
  }

  /** Runs one piece of long work at a time. It gives no results if it is cancelled. */
  async run<T>(closing: AbortSignal, work: (signal: AbortSignal) => Promise<T[]>): Promise<T[]> {
    if (this.#work) throw busy();
    const controller = (this.#work = new AbortController());
    const signal = AbortSignal.any([closing, controller.signal]);
    // Each task under way listens to it.
    setMaxListeners(0, signal);
    try {
      return await work(signal);
    } catch (error) {
      if (error === controller.signal.reason) return [];
      throw error;
    } finally {
      this.#work = null;
    }
  }

  cancel(): void {
    this.#work?.abort();
  }
}
