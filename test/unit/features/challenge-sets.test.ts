import { describe, expect, it } from 'vitest';
import { gtm } from '../../../src-main/lab/features/gtm/gtm.ts';
import { is09 } from '../../../src-main/lab/features/is09/is09.ts';
import {
  flatness,
  hammarbergIndex,
  highToLowRatio,
  rollOff,
  tilt,
} from '../../../src-main/lab/features/spectral-shape.ts';
import { join, knownVoice, scale, seededNoise } from '../../support/acoustics/known-voice.ts';
import { tone, valuesOf } from './probes.ts';

describe('is09', () => {
  it('counts two zero crossings a cycle', () => {
    expect(valuesOf(is09, tone(1000, 0.5)).pcm_zcr_sma_amean).toBeCloseTo(2000 / 16_000, 3);
  });

  it('finds the pitch of a voice, and none in noise', () => {
    expect(valuesOf(is09, knownVoice({ pitch: 200, harmonicity: 30 })).F0_sma_max).toBeCloseTo(200, -0.5);
    const noise = valuesOf(is09, {
      rate: 16_000,
      samples: Float32Array.from({ length: 16_000 }, seededNoise()),
    });
    expect(noise.F0_sma_max).toBe(0);
    expect(noise.F0_sma_skewness).toBe('too-little-voicing');
  });

  it('puts a swell in the slope of the energy and in its delta, and not in the cepstrum', () => {
    const steady = knownVoice({ pitch: 100, harmonicity: 30 });
    const [flat, swell] = [steady, scale(steady, (time) => 1 + time)].map((sound) => valuesOf(is09, sound));
    const perFrame = flat.pcm_RMSenergy_sma_amean / 100;
    expect(swell.pcm_RMSenergy_sma_linregc1 / perFrame).toBeCloseTo(1, 1);
    expect(swell.pcm_RMSenergy_sma_de_amean / perFrame).toBeCloseTo(1, 0.5);
    expect(swell['pcm_fftMag_mfcc_sma[1]_amean']).toBeCloseTo(flat['pcm_fftMag_mfcc_sma[1]_amean'], 1);
  });
});

describe('gtm', () => {
  const of = (sound) => valuesOf(gtm, join(0.3, sound, 0.3));

  it('begins with the features of is09', () => {
    const voice = knownVoice();
    expect(gtm.extract(voice).slice(0, 384)).toEqual(is09.extract(voice));
  });

  it('reads jitter and shimmer, but not a glide or a swell', () => {
    const smooth = of(scale(knownVoice({ pitch: (time) => 100 + 150 * time }), (time) => 0.3 + time));
    expect(smooth['jitter.median']).toBeLessThan(0.2);
    // For independent cycles, the departure from both neighbours is √3/2 of the step from one.
    // Each cycle still rings with the one before, which evens them a little.
    const rough = knownVoice({ jitter: 0.02, seconds: 2 });
    expect(of(rough)['jitter.mean'] / (86.6 * rough.jitter)).toBeCloseTo(0.9, 0.4);
    const uneven = knownVoice({ shimmer: 0.1, seconds: 2 });
    expect(of(uneven)['shimmer.mean'] / (86.6 * uneven.shimmer)).toBeCloseTo(1, 0.4);
    expect(smooth['shimmer.median']).toBeLessThan(2);
  });

  it('times accents by the pitch and syllables by the level', () => {
    const voice = knownVoice({ seconds: 3, pitch: (time) => 180 + 25 * Math.sin(2 * Math.PI * 5 * time) });
    const values = of(scale(voice, (time) => 0.6 - 0.4 * Math.cos(2 * Math.PI * 3 * time)));
    expect(values['accent_group_duration.mean']).toBeCloseTo(1 / 5, 1.5);
    expect(values['syllable_duration.mean']).toBeCloseTo(1 / 3, 1.5);
  });
});

describe('spectral shape', () => {
  const spectrumOf = (levelAt) => {
    const levels = Float32Array.from({ length: 801 }, (_, bin) => levelAt(10 * bin));
    return { levels, power: levels.map((level) => 10 ** (level / 10)), binWidth: 10 };
  };

  it('of a flat spectrum', () => {
    const flat = spectrumOf(() => -20);
    expect(flatness(flat, 50, 5000)).toBeCloseTo(0);
    expect(highToLowRatio(flat)).toBeCloseTo(10 * Math.log10(4000 / 950));
    expect(rollOff(flat, 0.5)).toBeCloseTo(4005);
  });

  it('of one that falls 6 dB a kilohertz', () => {
    const falling = spectrumOf((hertz) => -0.006 * hertz);
    expect(tilt(falling, 1000, 5000)).toBeCloseTo(-6);
    expect(hammarbergIndex(falling)).toBeCloseTo(12);
    expect(flatness(falling, 50, 5000)).toBeLessThan(-5);
  });
});
