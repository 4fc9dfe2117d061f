import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { decodeFile } from '../../../src-main/audio/decode.ts';
import { mean, pearson } from '../../../src-main/engine/signal/statistics.ts';
import { type FeatureSetName, loadFeatureSet } from '../../../src-main/lab/features/sets.ts';
import { sharedPath } from '../shared.ts';

/** Another program's values for one file. */
export interface Reference {
  readonly path: string;
  readonly values: Record<string, number>;
}

export interface Agreement {
  readonly name: string;
  /** Pearson's r over the files. NaN for a feature that never varies. */
  readonly correlation: number;
  /** The mean difference, as a share of the other program's mean size. */
  readonly error: number;
  /** Files for which both programs gave a value. */
  readonly count: number;
}

export const hasPraat = !spawnSync('praat', ['--version']).error;

/** `count` recordings, evenly spread over a corpus. */
export function sampleOf(corpus: string, count: number): string[] {
  const names = readdirSync(sharedPath('corpora', corpus))
    .filter((name) => name.endsWith('.flac'))
    .sort();
  return Array.from({ length: count }, (_, i) =>
    sharedPath('corpora', corpus, names[Math.floor(((i + 0.5) * names.length) / count)]),
  );
}

export function openSmileReferences(): Reference[] {
  const text = readFileSync(sharedPath('baselines/is09-opensmile.csv'), 'utf8');
  const { data } = Papa.parse<Record<string, number>>(text, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  return data.map(({ file, ...values }) => ({ path: sharedPath('corpora/emodb', String(file)), values }));
}

/** The lines that one of the scripts beside this file prints for a recording. */
export function runPraat(script: string, path: string): string[] {
  return execFileSync('praat', ['--run', join(import.meta.dirname, script), path], { encoding: 'utf8' })
    .trim()
    .split('\n');
}

export function praatReference(path: string): Reference {
  const lines = runPraat('eseda-queries.praat', path);
  const pairs = lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]);
  return { path, values: Object.fromEntries(pairs) };
}

/** One entry for each feature of the references. */
export async function agreementWith(
  references: readonly Reference[],
  setName: FeatureSetName,
): Promise<Agreement[]> {
  const { names, extract } = await loadFeatureSet(setName);
  const rows: number[][] = [];
  for (const { path } of references) rows.push(extract(await decodeFile(path)).map(Number));

  return Object.keys(references[0].values).map((name) => {
    const pairs = references
      .map(({ values }, file) => [rows[file][names.indexOf(name)], values[name]])
      .filter((pair) => pair.every(Number.isFinite));
    const ours = pairs.map(([value]) => value);
    const theirs = pairs.map(([, value]) => value);
    const error = mean(pairs.map(([a, b]) => Math.abs(a - b))) / mean(theirs.map(Math.abs));
    return { name, correlation: pearson(ours, theirs), error, count: pairs.length };
  });
}
