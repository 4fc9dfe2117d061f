import { AUDIO_EXTENSIONS, extensionOf, filesUnder, isFolder } from '../audio/folders.ts';
import { Problem } from '../engine/problem.ts';
import { readManifest } from '../reference/manifest.ts';

export interface Input {
  /** As the user spelled it, for output. */
  readonly file: string;
  readonly path: string;
}

const MANIFEST_EXTENSIONS = ['csv', 'tsv', 'txt'];

/** The recordings that arguments name: each is a recording, a folder or a manifest. */
export async function listInputs(names: readonly string[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const name of names) {
    if (await isFolder(name)) {
      const before = inputs.length;
      for await (const path of filesUnder(name, AUDIO_EXTENSIONS)) inputs.push({ file: path, path });
      if (inputs.length > before) continue;
      throw new Problem('no-recordings', {
        en: `There are no recordings in ${name}. Name a folder that holds audio files.`,
        es: `No hay grabaciones en ${name}. Indique una carpeta con archivos de audio.`,
      });
    } else if (MANIFEST_EXTENSIONS.includes(extensionOf(name))) {
      for (const { file, path } of readManifest(name)) inputs.push({ file, path });
    } else {
      inputs.push({ file: name, path: name });
    }
  }
  return inputs;
}
