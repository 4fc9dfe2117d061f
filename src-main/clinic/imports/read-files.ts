import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { locate } from '../../audio/files.ts';
import { IMPORT_TASK, type ImportFile, type SplitGuide, type TakeQuality } from '../../contract/imports.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { Problem } from '../../engine/problem.ts';
import { MAX_BATCH } from '../../engine/quality/limits.ts';
import { inOrder } from '../../workers/pool.ts';
import type { Clinic } from '../clinic.ts';
import { importTasks, stampOf, type Draft, type WaitingFile } from './draft.ts';
import { gather, type FoundFile } from './gather.ts';
import type { Surveys } from './surveys.ts';

interface Reading {
  readonly clinic: Clinic;
  readonly patientId: string;
  readonly draft: Draft;
  readonly surveys: Surveys;
  readonly signal: AbortSignal;
}

/** Decodes and screens what was chosen, and adds it to the draft. A bad file is named, and never ends the batch. */
export async function readFiles(reading: Reading, chosen: readonly string[]): Promise<ImportFile[]> {
  const { clinic, patientId, draft, surveys, signal } = reading;
  const { files, textGrids } = await gather(chosen, MAX_BATCH - draft.listed.length, signal);
  const results: ImportFile[] = [];
  const added = new Map<string, WaitingFile>();
  const nameByHash = new Map([...draft.files.values()].map(({ hash, fileName }) => [hash, fileName]));
  const report = (share = 0) =>
    clinic.desktop.emit('progress', { task: IMPORT_TASK, done: results.length + share, total: files.length });
  report();

  const inspect = async (found: FoundFile) => ({
    ...found,
    stamp: await stampOf(found.path),
    take: await importTasks.inspectTake(found.path, { signal }).catch(problemOrThrow),
  });
  // Long recordings are surveyed one at a time, to bound the memory.
  const survey = async (id: string, path: string) => {
    const { duration, channel, sounds } = await surveys.of(id, path, { signal, onReport: report });
    const textGrid = files.length === 1 ? textGrids.at(0) : undefined;
    const guide = { sounds, ...(await tiersOf(path, duration, textGrid)) };
    return { duration, channel, guide, hash: await importTasks.hashFile(path, { signal }) };
  };

  for await (const { path, names, stamp, take } of inOrder(files, inspect)) {
    const file = { id: randomUUID(), fileName: basename(path).normalize(), names };
    const read = take ?? (await survey(file.id, path).catch(problemOrThrow));
    signal.throwIfAborted();
    if (read instanceof Problem) {
      results.push({ ...file, kind: 'unreadable', refusal: read.toJSON() });
    } else {
      const { duration, channel, hash } = read;
      const uses = clinic.store.audio.usesOf(hash);
      const use = uses.find((each) => each.patientId !== patientId) ?? uses.at(0);
      results.push({
        ...file,
        duration,
        copyOf: nameByHash.get(hash) ?? null,
        storedIn: use ? { date: use.date, isSamePatient: use.patientId === patientId } : null,
        ...('guide' in read
          ? { kind: 'recording', guide: read.guide }
          : { kind: 'take', quality: qualityOf(read.analysis) }),
      });
      const analysis = 'analysis' in read ? read.analysis : null;
      added.set(file.id, { path, fileName: file.fileName, stamp, hash, duration, channel, analysis });
      if (!nameByHash.has(hash)) nameByHash.set(hash, file.fileName);
    }
    report();
  }
  for (const [id, file] of added) draft.files.set(id, file);
  draft.listed.push(...results);
  return results;
}

/** From the TextGrid that was chosen with a recording, or else the one that lies beside it under its name. */
export async function tiersOf(
  path: string,
  duration: number,
  chosen?: string,
): Promise<Omit<SplitGuide, 'sounds'>> {
  const { dir, name } = parse(path);
  const textGrid = chosen ?? locate(join(dir, `${name}.TextGrid`));
  if (!existsSync(textGrid)) return { tiers: [], tierProblem: null };
  const tiers = await importTasks.readTakeTiers({ path: textGrid, duration }).catch(problemOrThrow);
  return tiers instanceof Problem ? { tiers: [], tierProblem: tiers.toJSON() } : { tiers, tierProblem: null };
}

/** Leaves the measures out. */
export function qualityOf(analysis: Analysis): TakeQuality {
  return analysis.status === 'ok' ? { status: 'ok', flags: analysis.flags } : analysis;
}

function problemOrThrow(error: unknown): Problem {
  if (error instanceof Problem) return error;
  throw error;
}
