import { readFileSync } from 'node:fs';
import { decode } from '../../audio/decode.ts';
import { fileProblem } from '../../audio/files.ts';
import type { Measure } from '../../engine/measure.ts';
import { type FeatureSetName, loadFeatureSet } from './sets.ts';

interface Request {
  readonly file: string;
  readonly set: FeatureSetName;
  readonly cacheFolder: string | null;
}

export async function extractFile({ file, set: name, cacheFolder }: Request): Promise<Measure[]> {
  const set = await loadFeatureSet(name);
  const bytes = readBytes(file);
  const extract = async () => set.extract(await decode(bytes));
  if (cacheFolder === null) return extract();

  const { throughCache } = await import('./cache.ts');
  return throughCache({ folder: cacheFolder, name, set, audio: bytes }, extract);
}

function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileProblem(file, error);
  }
}
