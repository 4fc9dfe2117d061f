import { beforeAll, describe, expect, test } from 'vitest';
import { decodeFile } from '../../../src-main/audio/decode.ts';
import { analyse } from '../../../src-main/engine/acoustics/analyse.ts';
import { jitter, shimmer } from '../../../src-main/engine/acoustics/perturbation.ts';
import { trackPitch } from '../../../src-main/engine/acoustics/pitch.ts';
import { resample } from '../../../src-main/engine/signal/resample.ts';
import { defined, mean, median, pearson } from '../../../src-main/engine/signal/statistics.ts';
import { readManifest } from '../../../src-main/reference/manifest.ts';
import { measureWithPraat, sharedFrames } from '../../support/acoustics/praat.ts';
import { expectWithin } from '../../support/acoustics/within.ts';
import { hasPraat } from '../../support/features/agreement.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

describe.skipIf(!hasShared)('EMO-DB', () => {
  const takes = [];

  beforeAll(async () => {
    for (const row of readManifest(sharedPath('corpora/emodb/manifest.csv'))) {
      takes.push({ ...row, tracks: analyse(await decodeFile(row.path)) });
    }
    expect(takes).toHaveLength(535);
  });

  describe.skipIf(!hasPraat)('against Praat', () => {
    let praat;
    beforeAll(() => {
      praat = measureWithPraat(takes.map(({ path }) => path));
    });

    test('median pitch is within 2% for 95% of files', () => {
      const share = mean(
        takes.map(({ tracks }, i) =>
          Number(Math.abs(median(defined(tracks.pitch.values)) / praat[i].pitch - 1) <= 0.02),
        ),
      );
      console.log(`EMO-DB: median pitch within 2% of Praat's in ${(100 * share).toFixed(1)}% of files`);
      expect(share).toBeGreaterThanOrEqual(0.95);
    });

    const formant = (n) => (ours, other) =>
      sharedFrames(ours.formants[n].frequency, other.formants[n]).map(median);
    test.each([
      ['jitter', (ours, other) => [jitter(ours.pulses), other.jitter]],
      ['shimmer', (ours, other) => [shimmer(ours.pulses), other.shimmer]],
      ['harmonicity', (ours, other) => sharedFrames(ours.harmonicity, other.harmonicity).map(mean)],
      ['F1', formant(0)],
      ['F2', formant(1)],
      ['F3', formant(2)],
    ])('%s correlates at 0.9', (name, pairOf) => {
      const pairs = takes.map(({ tracks }, i) => pairOf(tracks, praat[i]));
      const [ours, praats] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
      const [r, ratio] = [pearson(ours, praats), mean(ours) / mean(praats)];
      console.log(`EMO-DB: ${name} r = ${r.toFixed(3)}, mean ${ratio.toFixed(2)} times Praat's`);
      expect(r).toBeGreaterThanOrEqual(0.9);
    });
  });

  test('the syllables that are found follow those of the sentences', () => {
    const [found, written] = [
      takes.map(({ tracks }) => tracks.syllables.length),
      takes.map((take) => take.syllables),
    ];
    const [r, ratio] = [pearson(found, written), mean(found) / mean(written)];
    console.log(`EMO-DB: syllables r = ${r.toFixed(3)}, mean ${ratio.toFixed(2)} times the written count`);
    expect(r).toBeGreaterThan(0.85);
    expectWithin(0.12, ratio, 1);
  });

  test('jitter and shimmer are the same at 44.1 kHz', async () => {
    for (const { path, tracks } of takes.filter((_, i) => i % 50 === 0)) {
      const { pulses } = analyse(resample(await decodeFile(path), 44_100));
      expectWithin(0.05, jitter(pulses), jitter(tracks.pulses));
      expectWithin(0.05, shimmer(pulses), shimmer(tracks.pulses));
    }
  });

  test('a creaky take has no outliers, and one median at any rate and level', async () => {
    const sound = await decodeFile(sharedPath('corpora/emodb/14a05Tc.flac'));
    const versions = [
      sound,
      resample(sound, 44_100),
      resample(sound, 8000),
      { ...sound, samples: sound.samples.map((x) => x / 4) },
    ];
    const contours = versions.map((version) => trackPitch(version).values);
    for (const values of contours) {
      const jumps = values.filter((hertz, i) => Math.abs(Math.log2(hertz / values[i - 1])) > 0.5);
      expect(jumps.length).toBeLessThanOrEqual(2);
      expect(Math.max(...defined(values))).toBeLessThan(250);
      expectWithin(0.02, median(defined(values)), median(defined(contours[0])));
    }
  });
});
