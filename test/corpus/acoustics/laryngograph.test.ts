import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { decodeFile } from '../../../src-main/audio/decode.ts';
import { LivePitch } from '../../../src-main/engine/acoustics/live-pitch.ts';
import { trackPitch } from '../../../src-main/engine/acoustics/pitch.ts';
import { addNoise, power } from '../../support/acoustics/known-voice.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

describe.skipIf(!hasShared)('pitch against the laryngograph of the FDA corpus', () => {
  const takes = [];

  beforeAll(async () => {
    for (const name of readdirSync(sharedPath('corpora/fda')).filter((file) => file.endsWith('.flac'))) {
      const path = sharedPath('corpora/fda', name);
      const truth = readFileSync(path.replace(/flac$/, 'f0ref'), 'utf8').trim().split(/\s+/).map(Number);
      takes.push({ sound: await decodeFile(path), truth });
    }
    expect(takes).toHaveLength(100);
  });

  /** In per cent. The truth has a value every 15 ms; where that lies midway between frames, the two take turns. */
  function errorsOf(name, track) {
    const count = { all: 0, both: 0, gross: 0, voicing: 0 };
    for (const { sound, truth } of takes) {
      const values = track(sound);
      truth.forEach((hertz, i) => {
        const found = values[i % 4 === 1 ? Math.floor(1.5 * i) : Math.ceil(1.5 * i)];
        count.all++;
        if (hertz > 0 !== found > 0) count.voicing++;
        else if (hertz > 0) {
          count.both++;
          if (Math.abs(found / hertz - 1) > 0.2) count.gross++;
        }
      });
    }
    const [gross, frame] = [
      (100 * count.gross) / count.both,
      (100 * (count.gross + count.voicing)) / count.all,
    ];
    console.log(`FDA, ${name}: gross error ${gross.toFixed(2)}%, frame error ${frame.toFixed(2)}%`);
    return { gross, frame };
  }

  test("makes fewer errors than Praat's 0.98% and 5.46%", () => {
    const { gross, frame } = errorsOf('as recorded', (sound) => trackPitch(sound).values);
    expect(gross).toBeLessThan(0.98);
    expect(frame).toBeLessThan(5.46);
  });

  test('holds up in a rumble 10 dB below the speech', () => {
    const noisy = (sound) => addNoise(sound, 10 * Math.log10(power(sound.samples)) - 10, 200);
    const { gross, frame } = errorsOf('in a rumble', (sound) => trackPitch(noisy(sound)).values);
    expect(gross).toBeLessThan(2);
    expect(frame).toBeLessThan(10);
  });

  test('is good enough to watch live', () => {
    const live = ({ rate, samples }) => new LivePitch(rate).push(samples).map(({ hz }) => hz);
    const { gross, frame } = errorsOf('live', live);
    expect(gross).toBeLessThan(2.5);
    expect(frame).toBeLessThan(7);
  });
});
