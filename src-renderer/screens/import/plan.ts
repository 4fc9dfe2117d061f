import type { ImportFile, ReadableFile } from '../../../src-main/contract/imports.ts';
import type { ProtocolDetails } from '../../../src-main/contract/records.ts';
import { EMOTIONS, type Emotion } from '../../../src-main/engine/emotion.ts';
import { MOST_SENTENCES, proposeLabels } from '../../../src-main/engine/naming/labels.ts';
import { proposeSession } from '../../../src-main/engine/naming/sessions.ts';
import type { ProblemData } from '../../../src-main/engine/problem.ts';
import type { Phase } from '../../../src-main/engine/progress/verdict.ts';
import type { Cut, Edits, Split, TakeEdit } from './edits.ts';
import { splitOf } from './splits.ts';

export interface PlannedTake extends Required<TakeEdit> {
  readonly id: string;
  readonly file: ReadableFile;
  /** Null for the whole of the file. */
  readonly cut: (Cut & { readonly number: number }) | null;
}

export interface PlannedSession {
  readonly id: string;
  readonly title: string;
  readonly date: string | null;
  readonly phase: Phase;
  readonly recordings: readonly { readonly file: ReadableFile; readonly split: Split }[];
  readonly takes: readonly PlannedTake[];
}

interface Context {
  readonly protocol: ProtocolDetails | null;
  readonly today: string;
  /** The day of the patient's latest baseline session, if there is one. */
  readonly baselineUntil: string | null;
}

/** Whether a row would be drawn the same. A plan is made anew at each edit, but few of its takes change. */
export function isSameTake(a: PlannedTake, b: PlannedTake): boolean {
  const partsOf = ({ id, file, emotion, sentence, isIncluded, cut }: PlannedTake) => [
    id,
    file,
    emotion,
    sentence,
    isIncluded,
    cut?.number,
    cut?.start,
    cut?.end,
    cut?.names.at(0),
  ];
  const others = partsOf(b);
  return partsOf(a).every((part, i) => part === others[i]);
}

export const isDuplicate = ({ copyOf, storedIn }: ReadableFile) => copyOf !== null || storedIn !== null;

export function refusalOf(file: ImportFile, edits: Edits): ProblemData | null {
  if (file.kind === 'unreadable') return file.refusal;
  return file.quality?.status === 'refused' && !splitOf(file, edits) ? file.quality.refusal : null;
}

export function groupBySession(files: readonly ReadableFile[]) {
  const proposed = files.map((file) => ({ file, ...proposeSession(file.names) }));
  return [...Map.groupBy(proposed, ({ key }) => key).values()]
    .map((group) => ({ title: group[0].title, day: group[0].day, files: group.map(({ file }) => file) }))
    .sort((a, b) => (a.day ?? '9').localeCompare(b.day ?? '9'));
}

/** What would be imported now: the proposals from the names, overlaid with the therapist's edits. */
export function planSessions(
  groups: ReturnType<typeof groupBySession>,
  edits: Edits,
  context: Context,
): PlannedSession[] {
  const sessions =
    edits.isOneSession && groups.length > 1
      ? [{ ...groups[0], title: '', files: groups.flatMap(({ files }) => files) }]
      : groups;
  const usable = sessions.filter(({ files }) => files.some((file) => !refusalOf(file, edits)));
  return usable.map(({ title, day, files }, index) => {
    const { id } = files[0];
    const { date = day ?? context.today, phase } = edits.sessions[id] ?? {};
    const isBaseline =
      context.baselineUntil === null ? index === 0 : date !== null && date < context.baselineUntil;
    return {
      id,
      title,
      date,
      phase: phase ?? (isBaseline ? 'baseline' : 'treatment'),
      recordings: files.flatMap((file) => {
        const split = splitOf(file, edits);
        return split ? { file, split } : [];
      }),
      takes: planTakes(files, edits, context.protocol),
    };
  });
}

export const sentenceCount = (protocol: ProtocolDetails | null) =>
  protocol?.sentences.length ?? MOST_SENTENCES;

function planTakes(
  files: readonly ReadableFile[],
  edits: Edits,
  protocol: ProtocolDetails | null,
): PlannedTake[] {
  const takes = files.flatMap((file): Pick<PlannedTake, 'id' | 'file' | 'cut'>[] => {
    const cuts = splitOf(file, edits)?.cuts.map((cut, i) => ({ ...cut, number: i + 1 }));
    return cuts?.map((cut) => ({ id: cut.id, file, cut })) ?? [{ id: file.id, file, cut: null }];
  });
  // Refused files are among them, so that a gap does not shift the count of the sentences.
  const labels = proposeLabels(
    takes.map(({ file, cut }) => [...(cut?.names ?? []), ...file.names]),
    protocol?.sentences.map(({ text }) => text),
  );
  return takes.flatMap((take, i) => {
    if (refusalOf(take.file, edits)) return [];
    // The number in a recording's name is no sentence of the takes that are cut from it.
    const proposal = take.cut?.names.length === 0 ? { ...labels[i], sentence: null } : labels[i];
    const { emotion, sentence, isIncluded } = {
      ...proposal,
      isIncluded: !isDuplicate(take.file),
      ...edits.takes[take.id],
    };
    return {
      ...take,
      emotion,
      isIncluded,
      sentence: sentence !== null && sentence <= sentenceCount(protocol) ? sentence : null,
    };
  });
}

/** Labels for takes that were read in the protocol's order: all of one emotion first, or all of one sentence. */
export function labelsInOrder(
  takes: readonly PlannedTake[],
  order: 'by-emotion' | 'by-sentence',
  protocol: ProtocolDetails | null,
): [string, TakeEdit][] {
  const emotions: readonly Emotion[] = protocol?.emotions ?? EMOTIONS;
  const included = takes.filter(({ isIncluded }) => isIncluded);
  const sentences = protocol?.sentences.length ?? Math.ceil(included.length / emotions.length);
  return included.map(({ id }, i) => {
    const [emotion, sentence] =
      order === 'by-emotion'
        ? [Math.floor(i / sentences), i % sentences]
        : [i % emotions.length, Math.floor(i / emotions.length)];
    const fits = i < emotions.length * sentences;
    return [
      id,
      fits ? { emotion: emotions[emotion], sentence: sentence + 1 } : { emotion: null, sentence: null },
    ];
  });
}
