import { Biquad } from '../signal/biquad.ts';
import { correlateFourLags } from '../signal/correlation.ts';
import { decibels } from '../signal/decibels.ts';
import { cutFrame, hann } from '../signal/frames.ts';
import { STEP } from './grid.ts';
import { PathSearch } from './path-search.ts';
import { CandidateReader, Candidates, PITCH_FLOOR, PITCH_WINDOW } from './pitch-candidates.ts';
import { peakBetween, unvoicedStrength } from './voicing.ts';

interface LivePoint {
  /** The frame's centre, in seconds from the first sample. */
  readonly time: number;
  /** Null where the voice is off. */
  readonly hz: number | null;
  /** dB relative to full scale. */
  readonly level: number;
}

/** Hertz: the stream is thinned to about this rate, after all above `TOP` is taken out. */
const THINNED_RATE = 8000;
const TOP = 1500;
/** The voice's peak is forgotten at 2 dB a second, down to that of a faint voice (−40 dB), so a hum shows no pitch. */
const PEAK_DECAY = 10 ** ((-2 * STEP) / 20);
const FAINT_VOICE = 0.01;

/**
 * Pitch while the patient speaks, a point every 10 ms, each ready 25 ms after its time. It shares the candidates and
 * the path search of `trackPitch` but cannot look ahead, so it is for showing and never for scoring.
 * It needs no FFT, which keeps WebAssembly out of the window.
 */
export class LivePitch {
  readonly #rate: number;
  readonly #thinning: number;
  readonly #hop: number;
  readonly #highPass: Biquad;
  readonly #lowPasses: readonly Biquad[];
  readonly #window: Float32Array;
  /** The thinned samples of the next frame, and the same before the low-pass. */
  readonly #low: Float32Array;
  readonly #full: Float32Array;
  /** Followed by zeros, for the longest lag. */
  readonly #frame: Float32Array;
  readonly #sums: Float32Array;
  readonly #reader: CandidateReader;
  readonly #candidates = new Candidates(1);
  readonly #path = new PathSearch(this.#candidates);
  #filled: number;
  #samplesSeen = 0;
  #framesDone = 0;
  #voicePeak = FAINT_VOICE;

  constructor(rate: number) {
    this.#thinning = Math.max(1, Math.floor(rate / THINNED_RATE));
    this.#rate = rate / this.#thinning;
    this.#hop = Math.round(this.#rate * STEP);
    this.#highPass = new Biquad('high-pass', PITCH_FLOOR / rate);
    // Together, a Butterworth filter of the fourth order.
    this.#lowPasses = [0.5412, 1.3066].map((q) => new Biquad('low-pass', TOP / rate, q));
    this.#reader = new CandidateReader(this.#rate);
    const length = 2 * Math.round((this.#rate * PITCH_WINDOW) / 2);
    this.#window = hann(length);
    this.#low = new Float32Array(length);
    this.#full = new Float32Array(length);
    this.#frame = new Float32Array(length + 4);
    this.#sums = new Float32Array(this.#reader.autocorrelation.length + 3);
    this.#filled = length / 2;
  }

  /** Takes the next samples, however many, and returns the points that they complete. */
  push(samples: Float32Array): LivePoint[] {
    const full = samples.slice();
    this.#highPass.filter(full, full);
    const low = full.slice();
    for (const lowPass of this.#lowPasses) lowPass.filter(low, low);

    const points: LivePoint[] = [];
    for (let i = 0; i < samples.length; i++) {
      if (this.#samplesSeen++ % this.#thinning !== 0) continue;
      this.#full[this.#filled] = full[i];
      this.#low[this.#filled++] = low[i];
      if (this.#filled < this.#low.length) continue;
      points.push(this.#nextPoint());
      this.#full.copyWithin(0, this.#hop);
      this.#low.copyWithin(0, this.#hop);
      this.#filled -= this.#hop;
    }
    return points;
  }

  #nextPoint(): LivePoint {
    const { length } = this.#window;
    const frame = this.#frame;
    cutFrame(this.#full, 0, this.#window, frame);
    const energy = frame.reduce((total, sample) => total + sample * sample, 0);

    const { autocorrelation } = this.#reader;
    cutFrame(this.#low, 0, this.#window, frame);
    for (let lag = 0; lag < autocorrelation.length; lag += 4) {
      correlateFourLags(frame, 0, length - lag, lag, this.#sums, lag);
    }
    // Halfway between the low band's energy and all of it: friction loses its pitch, a bright voice does not.
    const scale = 1 / Math.sqrt(energy * this.#sums[0]);
    for (let lag = 0; lag < autocorrelation.length; lag++) autocorrelation[lag] = this.#sums[lag] * scale;
    this.#candidates.clear(0);
    this.#reader.read(this.#candidates, 0);

    const peak = peakBetween(this.#full, (length - this.#hop) >> 1, (length + this.#hop) >> 1);
    this.#voicePeak = Math.max(FAINT_VOICE, this.#voicePeak * PEAK_DECAY, peak);
    this.#path.step(0, unvoicedStrength(peak / this.#voicePeak));
    const state = this.#path.bestState();
    return {
      time: (this.#framesDone++ * this.#hop) / this.#rate,
      hz: state === this.#candidates.most ? null : 2 ** this.#candidates.octaves[state],
      level: decibels(energy / ((3 / 8) * length)),
    };
  }
}
