import { readFileSync } from 'node:fs';
import { decodeFile } from '../../../src-main/audio/decode.ts';
import { resample } from '../../../src-main/engine/signal/resample.ts';
import type { Track } from '../../../src-main/engine/signal/track.ts';
import { crossCorrelation, shortAutocorrelation } from '../../../src-main/lab/features/eseda/correlators.ts';
import { findPeriodicity, pitchOf } from '../../../src-main/lab/features/eseda/periodicity.ts';
import { spinetPitch } from '../../../src-main/lab/features/eseda/spinet.ts';
import { subharmonicPitch } from '../../../src-main/lab/features/eseda/subharmonic-summation.ts';

/** Seconds between a reference's values. */
const STEP = 0.015;

export const PITCH_METHODS = {
  autocorrelation: (samples) => pitchOf(findPeriodicity(samples, shortAutocorrelation)),
  'cross-correlation': (samples) => pitchOf(findPeriodicity(samples, crossCorrelation)),
  'subharmonic summation': subharmonicPitch,
  SPINET: spinetPitch,
};

export async function judgeMethod(method: keyof typeof PITCH_METHODS, paths: readonly string[]) {
  const tracks = [];
  for (const path of paths) {
    tracks.push({ path, track: PITCH_METHODS[method](resample(await decodeFile(path), 16_000).samples) });
  }
  return judgePitch(tracks);
}

/** How pitch tracks of FDA recordings compare with the laryngograph. A gross error is one of more than 20%. */
export function judgePitch(tracks: readonly { path: string; track: Track }[]) {
  const frames = tracks.flatMap(({ path, track }) =>
    readFileSync(path.replace(/flac$/, 'f0ref'), 'utf8')
      .trim()
      .split(/\s+/)
      .map((text, i) => ({
        truth: Number(text),
        found: track.values[Math.round((i * STEP - track.start) / track.step)],
      })),
  );
  const share = (among: typeof frames, passes) => among.filter(passes).length / among.length;
  const voiced = frames.filter(({ truth }) => truth > 0);
  return {
    found: share(voiced, ({ found }) => found > 0),
    gross: share(
      voiced.filter(({ found }) => found > 0),
      ({ truth, found }) => Math.abs(found / truth - 1) > 0.2,
    ),
    invented: share(
      frames.filter(({ truth }) => truth === 0),
      ({ found }) => found > 0,
    ),
  };
}
