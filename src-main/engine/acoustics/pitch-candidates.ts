import { correlateFourLags } from '../signal/correlation.ts';
import { STEP } from './grid.ts';

/** Hertz: from creak to a scream. */
export const PITCH_FLOOR = 50;
export const PITCH_CEILING = 800;
export const MOST_CANDIDATES = 6;
/** What a candidate loses for each octave down. A periodic sound also repeats at every multiple of its period. */
const OCTAVE_COST = 0.03;
const WEAKEST = 0.2;

/** The likely pitches of one frame after another, in slots of `MOST_CANDIDATES` a frame, best first. */
export class Candidates {
  readonly counts: Uint8Array;
  /** Pitch as log₂ of hertz. */
  readonly octaves: Float32Array;
  /** The normalised correlation, less the octave cost. */
  readonly strengths: Float32Array;
  /** Of each frame: the highest normalised correlation, and the mean square. */
  readonly periodicity: Float32Array;
  readonly power: Float32Array;

  constructor(frames: number) {
    this.counts = new Uint8Array(frames);
    this.octaves = new Float32Array(frames * MOST_CANDIDATES);
    this.strengths = new Float32Array(frames * MOST_CANDIDATES);
    this.periodicity = new Float32Array(frames);
    this.power = new Float32Array(frames);
  }

  clear(frame: number): void {
    this.counts[frame] = 0;
    this.periodicity[frame] = 0;
  }

  offer(frame: number, hertz: number, correlation: number): void {
    const { octaves, strengths } = this;
    const octave = Math.log2(hertz);
    const strength = correlation - OCTAVE_COST * (Math.log2(PITCH_CEILING) - octave);
    const first = frame * MOST_CANDIDATES;
    let slot = first + this.counts[frame];
    if (this.counts[frame] < MOST_CANDIDATES) this.counts[frame]++;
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

/** Sums over 10 ms, for each lag: of the products, and of the squares of the earlier and the later factor. */
interface Block {
  readonly products: Float64Array;
  readonly earlier: Float64Array;
  readonly later: Float64Array;
}

/**
 * Finds candidates at the peaks of the normalised cross-correlation (Talkin 1995), centred on the frame at every lag.
 * A frame spans three blocks of 10 ms, and each block is summed once for the three frames that share it.
 */
export class CandidateFinder {
  /** Samples between frames. */
  readonly hop: number;
  /** Samples that a block needs on each side of its centre. */
  readonly reach: number;
  readonly #rate: number;
  readonly #firstLag: number;
  readonly #correlation: Float64Array;
  readonly #squares: Float64Array;
  #before: Block;
  #middle: Block;
  #after: Block;

  constructor(rate: number) {
    this.#rate = rate;
    this.hop = Math.round(rate * STEP);
    this.#firstLag = Math.floor(rate / PITCH_CEILING) - 1;
    const lags = 4 * Math.ceil((rate / PITCH_FLOOR - this.#firstLag) / 4);
    this.reach = Math.ceil((this.hop + this.#firstLag + lags) / 2) + 2;
    this.#correlation = new Float64Array(lags);
    this.#squares = new Float64Array(2 * this.reach + 1);
    const block = () => ({
      products: new Float64Array(lags),
      earlier: new Float64Array(lags),
      later: new Float64Array(lags),
    });
    this.#before = block();
    this.#middle = block();
    this.#after = block();
  }

  /** Takes in the block around `centre`, which completes the frame one hop before it. */
  advance(samples: Float32Array, centre: number): void {
    const block = this.#before;
    this.#before = this.#middle;
    this.#middle = this.#after;
    this.#after = block;

    const { hop, reach } = this;
    const { products, earlier, later } = block;
    const squares = this.#squares;
    const origin = centre - reach;
    for (let i = 0, total = 0; i < 2 * reach; i++) {
      total += samples[origin + i] * samples[origin + i];
      squares[i + 1] = total;
    }
    for (let group = 0; group < products.length; group += 4) {
      const lag = this.#firstLag + group;
      const first = reach - ((hop + lag + 1) >> 1);
      correlateFourLags(samples, origin + first, hop, lag, products, group);
      for (let i = 0; i < 4; i++) {
        earlier[group + i] = squares[first + hop] - squares[first];
        later[group + i] = squares[first + lag + i + hop] - squares[first + lag + i];
      }
    }
  }

  /** Writes the candidates of the last complete frame. */
  collect(candidates: Candidates, frame: number): void {
    const before = this.#before;
    const middle = this.#middle;
    const after = this.#after;
    const correlation = this.#correlation;
    const side = 0.7;
    for (let i = 0; i < correlation.length; i++) {
      const product = middle.products[i] + side * (before.products[i] + after.products[i]);
      const earlier = middle.earlier[i] + side * (before.earlier[i] + after.earlier[i]);
      const later = middle.later[i] + side * (before.later[i] + after.later[i]);
      correlation[i] = product / Math.sqrt(earlier * later + 1e-24);
    }
    candidates.clear(frame);
    candidates.power[frame] = middle.later[0] / this.hop;
    for (let i = 1; i < correlation.length - 1; i++) {
      const left = correlation[i - 1];
      const top = correlation[i];
      const right = correlation[i + 1];
      if (top < WEAKEST || top <= left || top < right) continue;
      const offset = (left - right) / (2 * (left + right - 2 * top));
      const height = top + ((right - left) * offset) / 4;
      candidates.offer(frame, this.#rate / (this.#firstLag + i + offset), Math.min(1, height));
    }
  }
}
