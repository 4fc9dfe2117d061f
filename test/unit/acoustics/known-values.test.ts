import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src-main/engine/acoustics/analyse.ts';
import { jitter, shimmer } from '../../../src-main/engine/acoustics/perturbation.ts';
import { resample } from '../../../src-main/engine/signal/resample.ts';
import { defined, mean, median, sum } from '../../../src-main/engine/signal/statistics.ts';
import { knownVoice, VOWELS } from '../../support/acoustics/known-voice.ts';
import { expectWithin } from '../../support/acoustics/within.ts';

const middleOf = (track) => median(defined(track.values));

describe.each([16_000, 44_100, 48_000])('a synthetic voice at %i Hz gives back', (rate) => {
  test('its pitch within 0.5%, from creak to a scream', () => {
    for (const pitch of [58, 80, 120, 200, 310, 520, 740]) {
      for (const formants of [VOWELS.a, VOWELS.i]) {
        expectWithin(
          0.005,
          middleOf(analyse(knownVoice({ rate, pitch, formants, seconds: 0.5 })).pitch),
          pitch,
        );
      }
    }
  });

  test('its formants within 5%, or 12% where the harmonics lie too far apart to outline them', () => {
    for (const pitch of [90, 120, 180, 220, 300]) {
      for (const [vowel, formants] of Object.entries(VOWELS)) {
        analyse(knownVoice({ rate, pitch, formants, seconds: 0.3 })).formants.forEach(({ frequency }, n) =>
          expectWithin(
            pitch <= 180 ? 0.05 : 0.12,
            middleOf(frequency),
            formants[n],
            `F${n + 1} of ${vowel} at ${pitch} Hz`,
          ),
        );
      }
    }
  });

  // The source's values reach the microphone only if each cycle has died down before the next.
  const voices = [100, 150, 220, 300].map((pitch) => ({
    rate,
    pitch,
    formants: VOWELS.e,
    damping: pitch / 80,
  }));

  test('its jitter and shimmer within 15%', () => {
    for (const options of voices) {
      for (const size of [0.003, 0.01, 0.02]) {
        const unsteady = knownVoice({ ...options, jitter: size });
        expectWithin(
          0.15,
          jitter(analyse(unsteady).pulses),
          unsteady.jitter,
          `jitter at ${options.pitch} Hz`,
        );
        const shaky = knownVoice({ ...options, shimmer: 5 * size });
        expectWithin(0.15, shimmer(analyse(shaky).pulses), shaky.shimmer, `shimmer at ${options.pitch} Hz`);
      }
    }
  });

  test('its harmonicity within 15%', () => {
    for (const options of voices) {
      for (const harmonicity of [8, 15, 30]) {
        const { values } = analyse(knownVoice({ ...options, harmonicity })).harmonicity;
        expectWithin(0.15, mean(defined(values)), harmonicity, `at ${options.pitch} Hz`);
      }
    }
  });

  test('its level, which the bands add up to', () => {
    const { intensity, bands, speechLevel } = analyse(knownVoice({ rate, pitch: 200 }));
    const count = bands.edges.length - 1;
    expect(middleOf(intensity)).toBeCloseTo(-20, 1);
    expect(speechLevel).toBeCloseTo(-20, 1);
    expectWithin(0.02, sum(bands.power.subarray(50 * count, 51 * count)), 0.01);
  });
});

test('a perfectly even voice has next to no jitter or shimmer, wherever its pulses fall between samples', () => {
  for (const pitch of [97.3, 211.7, 403.1]) {
    const { pulses } = analyse(knownVoice({ pitch }));
    expect(jitter(pulses)).toBeLessThan(0.0005);
    expect(shimmer(pulses)).toBeLessThan(0.005);
    expectWithin(0.04, pulses.times.length, pitch);
  }
});

test('jitter and shimmer do not depend on the sample rate', () => {
  const take = knownVoice({ pitch: 190, jitter: 0.006, shimmer: 0.04, harmonicity: 25 });
  const [low, high] = [take, resample(take, 44_100)].map((sound) => analyse(sound).pulses);
  expectWithin(0.01, jitter(high), jitter(low));
  expectWithin(0.01, shimmer(high), shimmer(low));
});

test('a telephone keeps the pitch and the formants', () => {
  const tracks = analyse(resample(knownVoice({ pitch: 130, formants: VOWELS.e }), 8000));
  expectWithin(0.005, middleOf(tracks.pitch), 130);
  tracks.formants.forEach(({ frequency }, n) => expectWithin(0.05, middleOf(frequency), VOWELS.e[n]));
});

test('a wider formant reads wider', () => {
  for (const damping of [1, 2]) {
    const { formants } = analyse(knownVoice({ pitch: 80, formants: VOWELS.e, damping }));
    expectWithin(0.3, middleOf(formants[1].bandwidth), 110 * damping);
  }
});

test('the cepstral peak falls as a voice gets breathier', () => {
  const peaks = [30, 20, 10, 3].map((harmonicity) =>
    middleOf(analyse(knownVoice({ harmonicity })).cepstralPeak),
  );
  peaks.slice(1).forEach((peak, i) => expect(peak).toBeLessThan(peaks[i] - 1));
});

test.each([110, 215, 480])('the first two harmonics of %i Hz have their own levels', (pitch) => {
  const wave = (time) =>
    [0.2, 0.05, 0.1].reduce((x, size, n) => x + size * Math.sin(2 * Math.PI * (n + 1) * pitch * time), 0);
  const { harmonics } = analyse({
    rate: 16_000,
    samples: new Float32Array(8000).map((_, i) => wave(i / 16_000)),
  });
  [-17, -29].forEach((level, n) => expect(Math.abs(middleOf(harmonics[n]) - level)).toBeLessThan(0.7));
});
