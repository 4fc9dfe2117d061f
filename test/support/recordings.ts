import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { randomLcg, randomNormal } from 'd3';
import { encodeWav } from '../../src-main/audio/wav.ts';
import { EMOTIONS } from '../../src-main/engine/emotion.ts';
import { synthesiseTake } from '../../src-main/engine/synthesis/synthesise-take.ts';

export const hasFfmpeg = spawnSync('ffmpeg', ['-version']).status === 0;

export function ffmpeg(...args: string[]) {
  const { status, stderr } = spawnSync('ffmpeg', ['-v', 'error', '-y', ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
}

/** A new folder, which `whenDone` (such as `afterAll`) removes. */
export function scratchFolder(whenDone) {
  const folder = mkdtempSync(join(tmpdir(), 'prosodia-test-'));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Saves bytes, text or a sound, and returns the path. */
export function save(folder: string, name: string, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content.samples ? encodeWav(content) : content);
  return path;
}

/** Each of `sentences` in each emotion, neutral first. */
export const sessionOf = (sentences: number, options = {}) =>
  EMOTIONS.flatMap((emotion) =>
    Array.from({ length: sentences }, (_, i) => {
      const label = { emotion, sentence: i + 1 };
      return { ...label, sound: synthesiseTake({ ...label, ...options }) };
    }),
  );

/** `level` is in dB relative to full scale. */
export function withNoise({ samples, rate }, level: number) {
  const noise = randomNormal.source(randomLcg(0.42))(0, 10 ** (level / 20));
  return { samples: samples.map((sample) => sample + noise()), rate };
}

/** The sounds one after another, with `pauseBefore(i)` seconds of silence before each and after the last. */
export function joinWithPauses(sounds, pauseBefore: (index: number) => number) {
  const { rate } = sounds[0];
  let reached = 0;
  const spans = sounds.map(({ samples }, i) => {
    const start = reached + pauseBefore(i);
    reached = start + samples.length / rate;
    return { start, end: reached };
  });
  const samples = new Float32Array(Math.ceil((reached + pauseBefore(sounds.length)) * rate) + 1);
  sounds.forEach((sound, i) => samples.set(sound.samples, Math.round(spans[i].start * rate)));
  return { sound: { samples, rate }, spans };
}
