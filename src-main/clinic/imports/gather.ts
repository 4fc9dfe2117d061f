import { basename, dirname, parse, relative, sep } from 'node:path';
import { AUDIO_EXTENSIONS, extensionOf, filesUnder, inNaturalOrder, isFolder } from '../../audio/folders.ts';
import { noRecordings, tooManyFiles } from './problems.ts';

export interface FoundFile {
  readonly path: string;
  /** Its name without the extension, then those of its folders up to the one that was chosen. */
  readonly names: readonly string[];
}

/** The recordings among chosen files and under chosen folders. Stops as soon as there are more than `most`. */
export async function gather(chosen: readonly string[], most: number, signal: AbortSignal) {
  const files: FoundFile[] = [];
  const textGrids: string[] = [];
  const add = (path: string, root: string) => {
    signal.throwIfAborted();
    if (files.length >= most) throw tooManyFiles();
    const folders = relative(dirname(root), dirname(path)).split(sep).reverse();
    files.push({ path, names: [parse(path).name, ...folders].map((name) => name.normalize()) });
  };
  for (const path of chosen.toSorted(inNaturalOrder)) {
    if (await isFolder(path)) for await (const file of filesUnder(path, AUDIO_EXTENSIONS)) add(file, path);
    else if (extensionOf(path) === 'textgrid') textGrids.push(path);
    else if (!basename(path).startsWith('._')) add(path, dirname(path));
  }
  if (files.length === 0) throw noRecordings();
  return { files, textGrids };
}
