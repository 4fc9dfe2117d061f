import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Praat marks a frame without harmonicity as −200, and one without a formant as 0. */
const trackOf = ([start, ...values]) => ({
  start,
  values: values.map((x) => (x === -200 || x === 0 ? NaN : x)),
});

/** What Praat measures in each audio file, given by its path or its bytes. */
export function measureWithPraat(files) {
  const folder = mkdtempSync(join(tmpdir(), 'prosodia-praat-'));
  try {
    const paths = files.map((file, i) => {
      if (typeof file === 'string') return file;
      writeFileSync(join(folder, `${i}.wav`), file);
      return join(folder, `${i}.wav`);
    });
    writeFileSync(join(folder, 'list'), paths.join('\n'));
    const call = ['--run', join(import.meta.dirname, 'frames.praat'), join(folder, 'list')];
    const lines = execFileSync('praat', call, { encoding: 'utf8', maxBuffer: 2 ** 28 })
      .trim()
      .split(/[\r\n]+/)
      .map((line) => line.trim().split(' ').map(Number));
    return paths.map((_, i) => {
      const [[pitch, jitter, shimmer], harmonicity, ...formants] = lines.slice(5 * i, 5 * i + 5);
      return { pitch, jitter, shimmer, harmonicity: trackOf(harmonicity), formants: formants.map(trackOf) };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Our values and Praat's, in the frames where both have one. */
export function sharedFrames(ours, praats) {
  const pairs = praats.values
    .map((value, frame) => [ours.values[Math.round(praats.start / ours.step + frame)], value])
    .filter((pair) => pair.every(Number.isFinite));
  return [pairs.map(([own]) => own), pairs.map(([, other]) => other)];
}
