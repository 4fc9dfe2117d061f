import { PEAK_MARGIN, refinePeak } from '../signal/peak.ts';

/** Hertz: from creak to a scream. */
export const PITCH_FLOOR = 55;
export const PITCH_CEILING = 800;
/** Seconds: nearly three of the longest periods. */
export const PITCH_WINDOW = 0.05;
/** No weaker peak could win against having no pitch. */
const WEAKEST = 0.2;
/** Candidates above this many hertz lose this share of what they fade by. */
const LOWEST_RINGING = 500;
const FADING_COST = 0.8;

interface CandidateSettings {
  /** Candidates kept a frame. */
  readonly most: number;
  /** What a candidate loses for each octave below `ceiling`, since a sound also repeats at twice its period. */
  readonly octaveCost: number;
  readonly ceiling: number;
}

const SETTINGS: CandidateSettings = { most: 8, octaveCost: 0.01, ceiling: PITCH_CEILING };

/** The likely pitches of one frame after another, in slots of `most` a frame, the strongest first. */
export class Candidates {
  readonly most: number;
  readonly counts: Uint8Array;
  /** Pitch as log₂ of hertz. */
  readonly octaves: Float32Array;
  /** The normalised correlation, less the octave cost. */
  readonly strengths: Float32Array;
  /** Each frame's highest normalised correlation. */
  readonly periodicity: Float32Array;
  readonly #octaveCost: number;
  readonly #topOctave: number;

  constructor(frames: number, settings = SETTINGS) {
    this.most = settings.most;
    this.counts = new Uint8Array(frames);
    this.octaves = new Float32Array(frames * this.most);
    this.strengths = new Float32Array(frames * this.most);
    this.periodicity = new Float32Array(frames);
    this.#octaveCost = settings.octaveCost;
    this.#topOctave = Math.log2(settings.ceiling);
  }

  clear(frame: number): void {
    this.counts[frame] = 0;
    this.periodicity[frame] = 0;
  }

  offer(frame: number, hertz: number, correlation: number): void {
    const { most, counts, octaves, strengths } = this;
    const octave = Math.log2(hertz);
    const strength = correlation - this.#octaveCost * (this.#topOctave - octave);
    const first = frame * most;
    let slot = first + counts[frame];
    if (counts[frame] < most) counts[frame]++;
    else if (strength <= strengths[--slot]) return;
    for (; slot > first && strengths[slot - 1] < strength; slot--) {
      strengths[slot] = strengths[slot - 1];
      octaves[slot] = octaves[slot - 1];
    }
    strengths[slot] = strength;
    octaves[slot] = octave;
    this.periodicity[frame] = Math.max(this.periodicity[frame], correlation);
  }
}

/** Reads candidates off the autocorrelation of a frame under a Hann window (Boersma 1993). */
export class CandidateReader {
  /** For the caller to fill, from lag 0 up, as a share of the frame's power. */
  readonly autocorrelation: Float32Array;
  readonly #rate: number;
  readonly #shortest: number;
  /** One over the window's own autocorrelation, which would favour short lags. */
  readonly #gains: Float32Array;

  constructor(rate: number) {
    this.#rate = rate;
    this.#shortest = Math.floor(rate / PITCH_CEILING);
    this.autocorrelation = new Float32Array(Math.ceil(rate / PITCH_FLOOR) + PEAK_MARGIN + 1);
    this.#gains = this.autocorrelation.map((_, lag) => {
      const share = lag / (rate * PITCH_WINDOW);
      const angle = 2 * Math.PI * share;
      return 1 / (((1 - share) * (2 + Math.cos(angle))) / 3 + Math.sin(angle) / (2 * Math.PI));
    });
  }

  read(candidates: Candidates, frame: number): void {
    const values = this.autocorrelation;
    const gains = this.#gains;
    for (let lag = 0; lag < values.length; lag++) values[lag] *= gains[lag];
    for (let lag = this.#shortest; lag < values.length - PEAK_MARGIN; lag++) {
      const value = values[lag];
      if (value > WEAKEST && value > values[lag - 1] && value >= values[lag + 1]) {
        const { offset, height } = refinePeak(values, lag);
        const period = lag + offset;
        // Only a swelling or fading sound exceeds 1, and the further it does the less it is to be trusted.
        const correlation = height > 1 ? 1 / height : height;
        candidates.offer(frame, this.#rate / period, correlation - this.#fading(period, correlation));
      }
    }
  }

  /** A formant rings at a short lag too, but unlike a high voice it has faded at twice that lag. */
  #fading(period: number, correlation: number): number {
    if (this.#rate / period < LOWEST_RINGING) return 0;
    const values = this.autocorrelation;
    const lag = Math.round(2 * period);
    const isPeak = values[lag] > values[lag - 1] && values[lag] >= values[lag + 1];
    const again = isPeak ? refinePeak(values, lag).height : Math.max(values[lag - 1], values[lag + 1]);
    return FADING_COST * Math.max(0, correlation - again);
  }
}
