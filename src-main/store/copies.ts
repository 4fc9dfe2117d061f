import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { DatabaseFile } from './connection.ts';

/** A folder with a database and its keyring, named by the moment at which it was made. */
export interface Copy {
  readonly path: string;
  /** An ISO 8601 instant. */
  readonly madeAt: string;
}

export const DATABASE = 'store.db';

const NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z$/;
const DAY_MS = 86_400_000;

/** How many of the latest periods of each length keep their newest backup. */
const GENERATIONS = [
  { periodMs: 1, periods: 2 },
  { periodMs: DAY_MS, periods: 3 },
  { periodMs: 7 * DAY_MS, periods: 3 },
  { periodMs: 30 * DAY_MS, periods: 3 },
];

export const databaseIn = (folder: string, key: Uint8Array): DatabaseFile => ({
  path: join(folder, DATABASE),
  key,
});

export function newCopyIn(folder: string): Copy {
  const madeAt = new Date().toISOString();
  return { path: join(folder, madeAt.replaceAll(':', '-')), madeAt };
}

export function asCopy(path: string): Copy | null {
  const name = basename(path);
  return NAME.test(name) ? { path, madeAt: name.replace(/T(..)-(..)-/, 'T$1:$2:') } : null;
}

/** Null if the folder is out of reach, as on a drive that is unplugged. */
export async function copiesIn(folder: string): Promise<Copy[] | null> {
  const names = await readdir(folder).catch(() => null);
  return names && newestFirst(names.flatMap((name) => asCopy(join(folder, name)) ?? []));
}

export function newestFirst(copies: readonly Copy[]): Copy[] {
  return copies.toSorted((a, b) => Date.parse(b.madeAt) - Date.parse(a.madeAt));
}

/** The backups that rotation lets go. Only periods with a backup count, so a long absence loses none. */
export function outdated(backups: readonly Copy[]): Copy[] {
  const kept = GENERATIONS.flatMap(({ periodMs, periods }) => {
    const byPeriod = Map.groupBy(newestFirst(backups), ({ madeAt }) =>
      Math.floor(Date.parse(madeAt) / periodMs),
    );
    return [...byPeriod.values()].slice(0, periods).map(([newest]) => newest);
  });
  return backups.filter((backup) => !kept.includes(backup));
}
