import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { hasCode } from './problems.ts';

export const UNFINISHED = '.unfinished';

/** Null if the file is missing or is not what the schema describes. */
export async function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | null> {
  try {
    return schema.safeParse(JSON.parse(await readFile(path, 'utf8'))).data ?? null;
  } catch (error) {
    if (error instanceof SyntaxError || hasCode(error, 'ENOENT')) return null;
    throw error;
  }
}

/** After a power cut, the file is whole: either the old one or the new one. */
export function writeJson(path: string, value: unknown): Promise<void> {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  return publish(path, (draft) => writeFile(draft, text, { mode: 0o600, flush: true }));
}

/** Has `fill` make a file or a folder under another name, so that `path` is either complete or absent. */
export async function publish(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = path + UNFINISHED;
  await remove(draft);
  try {
    await fill(draft);
    await rename(draft, path);
  } finally {
    await remove(draft);
  }
  await flushFolder(dirname(path));
}

/** The reverse of `publish`: a kill cannot leave half a folder under its real name. */
export async function withdraw(path: string): Promise<void> {
  await rename(path, path + UNFINISHED);
  await remove(path + UNFINISHED);
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

export async function flush(path: string, mode = 'r+'): Promise<void> {
  const handle = await open(path, mode);
  await handle.sync().finally(() => handle.close());
}

/** Makes a rename durable. Windows and some network drives cannot, and need not. */
async function flushFolder(path: string): Promise<void> {
  await flush(path, 'r').catch((error: unknown) => {
    if (!hasCode(error, 'EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP')) throw error;
  });
}
