import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeFile } from '../../src-main/audio/decode.ts';
import { excerpt } from '../../src-main/engine/signal/sound.ts';
import { sampleOf } from '../support/features/agreement.ts';
import { ffmpeg, joinWithPauses, save } from '../support/recordings.ts';

const FILES_A_CALL = 50;
const PAUSE_S = 1.5;

/** Copies of recordings in a new folder, with 16 bits at another rate. */
export function converted(files: string[], folder: string, { rate, format }): string[] {
  mkdirSync(folder);
  const copies = files.map((file) => join(folder, `${basename(file, '.flac')}.${format}`));
  for (let first = 0; first < files.length; first += FILES_A_CALL) {
    const some = (paths: string[]) => paths.slice(first, first + FILES_A_CALL);
    ffmpeg(
      ...some(files).flatMap((file) => ['-i', file]),
      ...some(copies).flatMap((copy, n) => ['-map', String(n), '-ar', String(rate), copy]),
    );
  }
  return copies;
}

/** One recording of take after take, as a WAV file at 16 kHz. */
export async function longRecording(folder: string, minutes: number): Promise<string> {
  const takes = [];
  for (const file of sampleOf('crema-d', 17 * minutes)) takes.push(await decodeFile(file));
  const { sound } = joinWithPauses(takes, () => PAUSE_S);
  return save(folder, `${minutes} minutes.wav`, excerpt(sound, { start: 0, end: 60 * minutes }));
}
