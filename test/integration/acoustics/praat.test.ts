import { expect, test } from 'vitest';
import { encodeWav } from '../../../src-main/audio/wav.ts';
import { analyse } from '../../../src-main/engine/acoustics/analyse.ts';
import { jitter, shimmer } from '../../../src-main/engine/acoustics/perturbation.ts';
import { mean, median } from '../../../src-main/engine/signal/statistics.ts';
import { knownVoice, VOWELS } from '../../support/acoustics/known-voice.ts';
import { measureWithPraat, sharedFrames } from '../../support/acoustics/praat.ts';
import { hasPraat } from '../../support/features/agreement.ts';

test.skipIf(!hasPraat)(
  "high voices whose cycles ring into each other stray from their source no more than Praat's",
  () => {
    const voices = [200, 250, 300].flatMap((pitch) =>
      Object.values(VOWELS).map((formants) => ({
        formants,
        ...knownVoice({ pitch, formants, jitter: 0.005, shimmer: 0.05 }),
      })),
    );
    const praat = measureWithPraat(voices.map((voice) => encodeWav(voice, 'int16')));
    const errors = voices.map((voice, i) => {
      const { pulses, formants } = analyse(voice);
      const off = (truth, values) => values.map((value) => Math.abs(value / truth - 1));
      return {
        jitter: off(voice.jitter, [jitter(pulses), praat[i].jitter]),
        shimmer: off(voice.shimmer, [shimmer(pulses), praat[i].shimmer]),
        f1: off(voice.formants[0], sharedFrames(formants[0].frequency, praat[i].formants[0]).map(median)),
      };
    });
    for (const name of Object.keys(errors[0])) {
      const [ours, praats] = [0, 1].map((side) => mean(errors.map((error) => error[name][side])));
      console.log(`${name}: mean error ${(100 * ours).toFixed(1)}%, Praat's ${(100 * praats).toFixed(1)}%`);
      expect.soft(ours, name).toBeLessThan(1.1 * praats);
    }
  },
);
