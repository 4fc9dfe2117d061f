import { describe, expect, test } from 'vitest';
import { LivePitch } from '../../../src-main/engine/acoustics/live-pitch.ts';
import { trackPitch } from '../../../src-main/engine/acoustics/pitch.ts';
import { defined, median } from '../../../src-main/engine/signal/statistics.ts';
import {
  addNoise,
  join,
  knownVoice,
  scale,
  seededNoise,
  syllable,
  VOWELS,
} from '../../support/acoustics/known-voice.ts';
import { expectWithin } from '../../support/acoustics/within.ts';

const silence = (seconds) => ({ rate: 16_000, samples: new Float32Array(seconds * 16_000) });
const voicedOf = (sound) => defined(trackPitch(sound).values);

describe('pitch', () => {
  test.each(Object.keys(VOWELS))('follows %s over three octaves, up and down, without a jump', (vowel) => {
    for (const pitch of [(time) => 70 * 8 ** (time / 2), (time) => 560 / 8 ** (time / 2)]) {
      const { values } = trackPitch(knownVoice({ pitch, formants: VOWELS[vowel], seconds: 2 }));
      for (let frame = 4; frame < 196; frame++) expectWithin(0.02, values[frame], pitch(frame / 100));
    }
  });

  test('keeps a creaky syllable and a shouted one beside a plain voice', () => {
    const pitches = [170, 170, 60, 170, 540];
    const { values } = trackPitch(join(...pitches.flatMap((pitch) => [syllable({ pitch }), 0.05])));
    pitches.forEach((pitch, i) => expectWithin(0.01, values[30 * i + 12], pitch));
  });

  test.each([110, 160, 200])('does not halve a breathy voice at %i Hz', (pitch) => {
    for (const formants of Object.values(VOWELS)) {
      expectWithin(0.02, median(voicedOf(knownVoice({ pitch, formants, harmonicity: 8 }))), pitch);
    }
  });

  test('finds a fundamental that is missing', () => {
    const harmonics = (time) =>
      [3, 4, 5].reduce((x, n) => x + 0.1 * Math.sin(2 * Math.PI * 110 * n * time), 0);
    const sound = { rate: 16_000, samples: silence(1).samples.map((_, i) => harmonics(i / 16_000)) };
    expectWithin(0.005, median(voicedOf(sound)), 110);
  });

  test('takes no brief whistle for the voice', () => {
    const whistle = { rate: 16_000, samples: silence(0.04).samples.map((_, i) => 0.1 * Math.sin(i / 4.6)) };
    const heard = voicedOf(join(syllable({ seconds: 0.5 }), 0.06, whistle, 0.06, syllable({ seconds: 0.5 })));
    expect(Math.max(...heard)).toBeLessThan(130);
  });

  test('hears a quiet voice after a loud knock', () => {
    const noise = seededNoise();
    const knock = { rate: 16_000, samples: silence(0.02).samples.map(noise) };
    const heard = voicedOf(
      join(
        0.2,
        knock,
        0.5,
        scale(syllable({ seconds: 0.6 }), () => 0.03),
        0.2,
      ),
    );
    expect(heard.length).toBeGreaterThan(50);
    expectWithin(0.005, median(heard), 120);
  });

  test('finds none in noise or silence', () => {
    expect(voicedOf(addNoise(silence(2), -20))).toHaveLength(0);
    expect(voicedOf(silence(1))).toHaveLength(0);
  });
});

describe('live pitch', () => {
  test.each([8000, 16_000, 22_050, 44_100, 48_000])('reads a glide at %i Hz within 2%', (rate) => {
    const pitch = (time) => 80 * 6 ** (time / 2);
    const formants = VOWELS.e.filter((hertz) => hertz < rate / 2);
    const points = new LivePitch(rate).push(knownVoice({ rate, pitch, formants, seconds: 2 }).samples);
    expect(points.length).toBeGreaterThan(190);
    for (const { time, hz } of points.slice(5)) expectWithin(0.02, hz, pitch(time));
  });

  test('shows a voice within 50 ms of its start, and drops it within 50 ms of its end', () => {
    const { rate, samples } = addNoise(join(0.5, knownVoice({ rate: 48_000, pitch: 200 }), 0.5), -65);
    const live = new LivePitch(rate);
    const shownAt = [];
    for (let end = 128; end <= samples.length; end += 128) {
      if (live.push(samples.subarray(end - 128, end)).some(({ hz }) => hz !== null)) shownAt.push(end / rate);
    }
    expect(shownAt[0]).toSatisfy((time) => time > 0.5 && time < 0.55);
    expect(shownAt.at(-1)).toSatisfy((time) => time > 1.5 && time < 1.55);
  });

  test('gives the same points however the stream is cut, with their level', () => {
    const { rate, samples } = knownVoice({ rate: 44_100, pitch: 220 });
    const whole = new LivePitch(rate).push(samples);
    const live = new LivePitch(rate);
    const cuts = [0, 0, 1, 130, 4001, 4003, 30_000, samples.length];
    expect(cuts.slice(1).flatMap((end, i) => live.push(samples.subarray(cuts[i], end)))).toEqual(whole);
    expect(whole[50].level).toBeCloseTo(-20, 0);
  });

  test('shows no pitch in silence or in hiss', () => {
    const points = new LivePitch(16_000).push(join(1, addNoise(silence(2), -30)).samples);
    expect(points.filter(({ hz }) => hz !== null)).toEqual([]);
  });
});
