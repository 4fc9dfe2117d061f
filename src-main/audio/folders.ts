import { readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** What is taken from a folder. A file that is named outright is read whatever its extension. */
export const AUDIO_EXTENSIONS = (
  '3g2 3gp aac aif aifc aiff amr au avi bwf caf ds2 dss flac m4a m4v mka mkv mov mp3 mp4 nist oga ogg opus rf64 sph ' +
  'wav wave weba webm wma wv'
).split(' ');

let collator: Intl.Collator | undefined;

/** Puts `2` before `10`. */
export function inNaturalOrder(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

export const extensionOf = (path: string) => extname(path).slice(1).toLowerCase();

/** The files with one of `extensions` in and under a folder. Hidden ones are left out. */
export async function* filesUnder(folder: string, extensions: readonly string[]): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => null);
  if (!entries) {
    // Like a bad file, it is refused by name in its turn, and ends no batch.
    yield folder;
    return;
  }
  for (const entry of entries.sort((a, b) => inNaturalOrder(a.name, b.name))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(path, extensions);
    else if (extensions.includes(extensionOf(path))) yield path;
  }
}

export async function isFolder(path: string): Promise<boolean> {
  return stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );
}
