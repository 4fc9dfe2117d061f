import { describe, expect, it } from 'vitest';
import { eseda } from '../../../src-main/lab/features/eseda/eseda.ts';
import { JITTER, PITCH } from '../../../src-main/lab/features/eseda/statistics.ts';
import { join, knownVoice, power, seededNoise, VOWELS } from '../../support/acoustics/known-voice.ts';
import { tone, valuesOf } from './probes.ts';

const METHODS = ['pitch_ac', 'pitch_cc', 'pitch_shs', 'pitch_spinet'];
const noise = { rate: 16_000, samples: Float32Array.from({ length: 32_000 }, seededNoise()) };
const ofNoise = valuesOf(eseda, noise);

describe('pitch', () => {
  it.each([90, 140, 230, 400])('is found at %i Hz by all four methods', (pitch) => {
    const values = valuesOf(eseda, knownVoice({ pitch, formants: VOWELS.o, seconds: 0.5, harmonicity: 25 }));
    for (const method of METHODS) {
      expect(Math.abs(values[`${method}.median`] / pitch - 1), method).toBeLessThan(0.015);
    }
    expect(values['pulses.period_mean'] * pitch).toBeCloseTo(1, 2);
  });

  it('follows a glide of 100 Hz a second', () => {
    const values = valuesOf(eseda, knownVoice({ pitch: (time) => 120 + 100 * time }));
    expect(values['pitch_ac.slope']).toBeCloseTo(100, -1);
    expect(values['pitch_spinet.trend']).toBeCloseTo(100, -1);
    for (const method of METHODS) expect(values[`${method}.mean`], method).toBeCloseTo(170, -1);
  });

  it('is absent from noise', () => {
    for (const name of ['f0.mean', 'pitch_ac.mean', 'pitch_cc.max', 'jitter.local', 'ltas_corrected.mean']) {
      expect(ofNoise[name], name).toBe('too-little-voicing');
    }
  });

  it('leaves whole octaves out of the slope without jumps', () => {
    const melody = {
      times: Float64Array.of(0, 0.25, 0.5),
      hertz: Float64Array.of(100, 200, 100 * 2 ** (1 / 12)),
    };
    expect(PITCH.slope_without_jumps(melody)).toBeCloseTo(2);
  });
});

describe('harmonicity', () => {
  it.each([5, 15, 25])('reads %i dB both ways', (harmonicity) => {
    const values = valuesOf(eseda, knownVoice({ harmonicity, pitch: 150 }));
    // The highest of many peaks reads a little high, in Praat too.
    expect(Math.abs(values['harmonicity_ac.mean'] - harmonicity)).toBeLessThan(3);
    expect(Math.abs(values['harmonicity_cc.mean'] - harmonicity)).toBeLessThan(3);
  });

  it('has a glottal-to-noise ratio near 1 for pulses and near 0 for noise, and between for breath', () => {
    const pairs = 990;
    const [clear, breathy] = [Infinity, 3].map(
      (harmonicity) => valuesOf(eseda, knownVoice({ harmonicity }))['gne.sum'],
    );
    expect(clear / pairs).toBeGreaterThan(0.9);
    expect(ofNoise['gne.sum'] / pairs).toBeLessThan(0.1);
    expect(breathy).toBeLessThan(0.9 * clear);
    expect(breathy).toBeGreaterThan(2 * ofNoise['gne.sum']);
  });
});

describe('levels', () => {
  it('reads a tone of 0.2 Pa at 80 dB, in its band', () => {
    const values = valuesOf(eseda, tone(950, 0.2 * Math.SQRT2, 2));
    expect(values['energy.total']).toBeCloseTo(0.08, 4);
    expect(values['energy.intensity']).toBeCloseTo(80, 2);
    expect(values['intensity.mean']).toBeCloseTo(80, 2);
    expect(values['ltas.max_hz']).toBe(950);
    expect(values['ltas.in_bin_10']).toBeCloseTo(60, 1);
  });

  it('finds white noise flat, at its density', () => {
    expect(ofNoise['ltas.mean']).toBeCloseTo(10 * Math.log10(power(noise.samples) / 8000 / 4e-10), 1);
    expect(Math.abs(ofNoise['ltas.slope'])).toBeLessThan(0.5);
  });

  it('takes the ripple of the harmonics out of the corrected spectrum', () => {
    // The tenth band, from 900 to 1000 Hz, lies between two harmonics and between two formants.
    const values = valuesOf(eseda, knownVoice({ pitch: 390 }));
    expect(values['ltas.in_bin_10']).toBeLessThan(values['ltas.max'] - 30);
    expect(values['ltas_corrected.in_bin_10']).toBeGreaterThan(values['ltas_corrected.max'] - 10);
  });

  it('gives digital silence no level, instead of a very low one', () => {
    const values = valuesOf(eseda, join(0.5, knownVoice({ harmonicity: 20 }), 0.5));
    expect(values['harmonicity_cc.min']).toBeGreaterThan(-30);
    expect(values['intensity.min']).toBeGreaterThan(-30);
  });
});

it('finds the first formant', () => {
  expect(Math.abs(valuesOf(eseda, knownVoice({ pitch: 100 }))['formant.median'] - 730)).toBeLessThan(50);
});

describe('jitter', () => {
  it('is that of the very pulses', () => {
    const voice = knownVoice({ jitter: 0.02 });
    // Each cycle still rings with the one before, which evens the periods a little.
    expect(valuesOf(eseda, voice)['jitter.local'] / voice.jitter).toBeCloseTo(0.9, 0.7);
  });

  it('follows its definitions on alternating periods, and skips a break', () => {
    const run = (start) => Array.from({ length: 21 }, (_, i) => start + 0.01 * i + 0.0001 * (i % 2));
    const times = Float64Array.of(...run(0), ...run(1));
    expect(JITTER.local_absolute(times)).toBeCloseTo(0.0002, 8);
    expect(JITTER.local(times)).toBeCloseTo(0.02, 6);
    expect(JITTER.rap(times)).toBeCloseTo(0.04 / 3, 6);
    expect(JITTER.ppq5(times)).toBeCloseTo(0.008, 6);
    expect(JITTER.ddp(times)).toBeCloseTo(0.04, 6);
  });
});
