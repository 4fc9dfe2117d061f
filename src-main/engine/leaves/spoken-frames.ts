import type { Tracks } from '../acoustics/tracks.ts';
import { decibels, powerOf } from '../signal/decibels.ts';
import type { Span } from '../signal/sound.ts';
import type { Track } from '../signal/track.ts';
import { ramp, toSeries, type Series } from './weighted.ts';

/** Hertz. Nothing above it is read, so a recording at 8 kHz has every measure. */
export const TOP = 4000;
/** Hertz. Below it lies the rumble of rooms, so loudness is judged above it. */
const RUMBLE = 250;

/** The least share of a band's power that is left once the background is taken away. */
const LEAST_LEFT = 0.1;
/** dB against the loud vowels: a frame counts for nothing below the first and in full above the second. */
const AUDIBLE = [-22, -5] as const;

/** The frames of a take's spoken stretch. No series depends on the level of the recording. */
export interface SpokenFrames {
  /** Seconds between frames. */
  readonly step: number;
  /** dB against the loud vowels. */
  readonly loudness: Series;
  /** From 0 to 1: how much each frame counts as speech, as voice, and as the heart of a strong vowel. */
  readonly audible: Series;
  readonly voiced: Series;
  readonly strong: Series;
  /** Each band's middle in hertz, and its power without the background, as a share of that of the loud vowels. */
  readonly bands: readonly { readonly hertz: number; readonly power: Series }[];
  /** The summed power of the bands between two frequencies. */
  readonly powerBetween: (low: number, high: number) => Series;
  /** The level of the loud vowels in dB, which a track of levels must be taken against. */
  readonly level: number;
  readonly cut: (track: Track) => Series;
}

export function spokenFrames({ pitch, bands: { edges, power, noise } }: Tracks, speech: Span): SpokenFrames {
  const { step } = pitch;
  const [first, end] = [speech.start, speech.end].map((time) => Math.ceil(time / step - 1e-6));
  const cut = ({ values }: Track) => toSeries(values.subarray(first, end));
  const hertz = cut(pitch);
  const { length } = hertz;

  const bands = edges.slice(0, edges.indexOf(TOP)).map((edge, band) => {
    const left: number[] = [];
    for (let frame = first; frame < first + length; frame++) {
      const heard = power[frame * noise.length + band];
      left.push(Math.max(heard - noise[band], LEAST_LEFT * heard));
    }
    return { hertz: (edge + edges[band + 1]) / 2, power: left };
  });
  const powerBetween = (low: number, high: number) => {
    const [total, ...others] = bands
      .filter((band) => band.hertz > low && band.hertz < high)
      .map((band) => band.power.slice());
    for (const other of others) for (let frame = 0; frame < length; frame++) total[frame] += other[frame];
    return total;
  };
  /** Weighting each voiced frame by its own power finds the loud vowels without a threshold. */
  const loudLevel = (powers: Series) => {
    let levels = 0;
    let total = 0;
    for (let frame = 0; frame < length; frame++) {
      if (!(hertz[frame] > 0 && powers[frame] > 0)) continue;
      levels += powers[frame] * 10 * Math.log10(powers[frame]);
      total += powers[frame];
    }
    return levels / total;
  };

  const level = loudLevel(powerBetween(0, TOP));
  const gain = powerOf(-level);
  for (const band of bands) for (let frame = 0; frame < length; frame++) band.power[frame] *= gain;
  const aboveRumble = powerBetween(RUMBLE, TOP);
  const loud = loudLevel(aboveRumble);
  const loudness = aboveRumble.map((value) => decibels(value) - loud);
  const audible = loudness.map((value) => ramp(value, ...AUDIBLE));
  const voiced = audible.map((weight, frame) => (hertz[frame] > 0 ? weight : 0));
  return {
    step,
    loudness,
    audible,
    voiced,
    strong: voiced.map((w) => w * w * w),
    bands,
    powerBetween,
    level,
    cut,
  };
}
