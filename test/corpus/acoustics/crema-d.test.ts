import { expect, test } from 'vitest';
import { decodeFile } from '../../../src-main/audio/decode.ts';
import { analyse } from '../../../src-main/engine/acoustics/analyse.ts';
import { defined, mean, quantile } from '../../../src-main/engine/signal/statistics.ts';
import { readManifest } from '../../../src-main/reference/manifest.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

test.skipIf(!hasShared)(
  "CREMA-D's rumble makes neither pauses nor pitch in short neutral sentences",
  async () => {
    const rows = readManifest(sharedPath('corpora/crema-d/manifest.csv')).filter(
      (row) => row.emotion === 'neutral',
    );
    const faults = [];
    for (const { path } of rows.filter((_, i) => i % 2 === 0)) {
      const { speech, pauses, pitch } = analyse(await decodeFile(path));
      const hertz = defined(pitch.values);
      faults.push([!speech, pauses.length > 0, quantile(hertz, 0.9) / quantile(hertz, 0.1) > 2.5]);
    }
    const [silent, paused, wide] = [0, 1, 2].map((kind) => mean(faults.map((fault) => Number(fault[kind]))));
    console.log(
      `CREMA-D, neutral: a pause in ${(100 * paused).toFixed(1)}%, a range over 16 semitones in ${(100 * wide).toFixed(1)}%`,
    );
    expect(silent).toBe(0);
    expect(paused).toBeLessThan(0.08);
    expect(wide).toBeLessThan(0.05);
  },
);
