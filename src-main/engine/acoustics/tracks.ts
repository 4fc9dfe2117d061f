import type { Span } from '../signal/sound.ts';
import type { Track } from '../signal/track.ts';

/**
 * What the engine hears in one take. All tracks share one grid: frame i is centred at i × 10 ms.
 * Levels are in dB relative to full scale, where a full-scale square wave is 0.
 */
export interface Tracks {
  /** Seconds. */
  readonly duration: number;
  /** From the first sound of speech to the last; null where nothing stands out as speech. */
  readonly speech: Span | null;
  /** Silences of 150 ms or more inside `speech`. */
  readonly pauses: readonly Span[];
  /** The level of the loud frames: the vowels of stressed syllables. */
  readonly speechLevel: number;
  /** The times of the syllable nuclei, in seconds. */
  readonly syllables: readonly number[];

  /** Never NaN: digital silence reads −120 dB. */
  readonly intensity: Track;
  readonly bands: Bands;
  /** How periodic each frame is, from 0 to 1. Never NaN: 0 in silence. */
  readonly voicing: Track;

  /** Hertz. This and the tracks below are NaN where the voice is off, and outside `speech`. */
  readonly pitch: Track;
  /** Harmonics-to-noise ratio in dB. */
  readonly harmonicity: Track;
  /** Cepstral peak prominence in dB. */
  readonly cepstralPeak: Track;
  /** The levels of the first and the second harmonic, in dB. */
  readonly harmonics: readonly [Track, Track];
  /** F1, F2 and F3. A voiced frame may still lack one. */
  readonly formants: readonly Formant[];
  readonly pulses: Pulses;
}

/** The spectrum of each frame in contiguous bands. */
export interface Bands {
  /** Hertz, one more than there are bands. Includes 500, 1000, 2000, 3500, 4000 and 5000. */
  readonly edges: readonly number[];
  /** Mean square, not dB, so that bands add up. Band b of frame i is at i × (edges.length − 1) + b. */
  readonly power: Float32Array;
  /** Each band's mean power in the quietest frames. */
  readonly noise: Float32Array;
}

/** Both in hertz. */
export interface Formant {
  readonly frequency: Track;
  readonly bandwidth: Track;
}

/** One entry a glottal cycle, in order of time. */
export interface Pulses {
  /** Seconds. */
  readonly times: Float64Array;
  /** Seconds to the next pulse; NaN for the last of an unbroken run. */
  readonly periods: Float64Array;
  /** Root mean square around the pulse, with full scale at 1. */
  readonly amplitudes: Float64Array;
}
