import { RATE, STEP } from '../../../engine/acoustics/grid.ts';
import { searchPath } from '../../../engine/acoustics/path-search.ts';
import { Candidates } from '../../../engine/acoustics/pitch-candidates.ts';
import { peakBetween } from '../../../engine/acoustics/voicing.ts';
import { decibels } from '../../../engine/signal/decibels.ts';
import { PEAK_MARGIN, refinePeak } from '../../../engine/signal/peak.ts';
import type { Track } from '../../../engine/signal/track.ts';
import { type Correlator, LAGS } from './correlators.ts';
import { centredTrack, firstSample, meanBetween } from './frames.ts';

// The usual settings for Boersma's method, not those that the app's tracker is tuned to.
const CANDIDATES = { most: 14, octaveCost: 0.01, ceiling: 600 };
const COSTS = { octaveJump: 0.35, voicingSwitch: 0.14 };
const PITCH_THRESHOLDS = { voicing: 0.45, silence: 0.03 };
const HARMONICITY_THRESHOLDS = { voicing: 0, silence: 0.1 };
/** 60 dB: single precision resolves no more. */
const MOST_PERIODIC = 1 - 1e-6;

/** Each frame's correlation peaks, from which both pitch and harmonicity follow. */
export interface Periodicity {
  /** Each frame's peak amplitude, as a share of the sound's. */
  readonly loudness: Track;
  readonly candidates: Candidates;
  /** The highest peak at any lag, however short. */
  readonly best: Float32Array;
}

const correlation = new Float32Array(LAGS);

export function findPeriodicity(samples: Float32Array, { length, correlate }: Correlator): Periodicity {
  const loudness = centredTrack(samples, length / RATE, STEP);
  const frames = loudness.values.length;
  const candidates = new Candidates(frames, CANDIDATES);
  const best = new Float32Array(frames);
  const offset = meanBetween(samples, 0, samples.length);
  const loudest = peakBetween(
    samples.map((sample) => sample - offset),
    0,
    samples.length,
  );

  for (let frame = 0; frame < frames; frame++) {
    const peak = correlate(samples, firstSample(loudness, frame, length), correlation);
    loudness.values[frame] = peak > 0 ? peak / loudest : 0;
    for (let lag = PEAK_MARGIN; lag < LAGS - PEAK_MARGIN; lag++) {
      const value = correlation[lag];
      if (!(value > 0 && value > correlation[lag - 1] && value >= correlation[lag + 1])) continue;
      const { offset: fraction, height } = refinePeak(correlation, lag);
      // A short window can overshoot 1, which is a sign of change and not of periodicity.
      const strength = height > 1 ? 1 / height : height;
      const hertz = RATE / (lag + fraction);
      if (strength > best[frame]) best[frame] = strength;
      if (hertz < CANDIDATES.ceiling && value > PITCH_THRESHOLDS.voicing / 2)
        candidates.offer(frame, hertz, strength);
    }
  }
  return { loudness, candidates, best };
}

/** Hertz; NaN where the voice is off. */
export function pitchOf({ loudness, candidates }: Periodicity): Track {
  const unvoiced = loudness.values.map((share) => unvoicedStrength(share, PITCH_THRESHOLDS));
  return { ...loudness, values: searchPath(candidates, unvoiced, COSTS) };
}

/** The harmonics-to-noise ratio in dB; NaN in silent frames. */
export function harmonicityOf({ loudness, best }: Periodicity): Float32Array {
  return best.map((strength, frame) => {
    if (strength <= unvoicedStrength(loudness.values[frame], HARMONICITY_THRESHOLDS)) return NaN;
    const periodic = Math.min(strength, MOST_PERIODIC);
    return decibels(periodic / (1 - periodic));
  });
}

/** Boersma 1993, equation 23. */
function unvoicedStrength(loudness: number, { voicing, silence }: typeof PITCH_THRESHOLDS): number {
  return voicing + Math.max(0, 2 - (loudness * (1 + voicing)) / silence);
}
