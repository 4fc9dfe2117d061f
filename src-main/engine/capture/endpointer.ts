import { median } from '../signal/statistics.ts';

/** One 10 ms frame of live sound. */
export interface LiveFrame {
  readonly hz: number | null;
  /** dB relative to full scale. */
  readonly level: number;
}

export const FRAME_S = 0.01;
export const MAX_TAKE_S = 40;

/** dB above the room. Voice needs less, since a soft, sad voice may stand barely above it. */
const MARGIN = { voiced: 5, unvoiced: 12 };
/** Seconds of voice that tell speech from a click or a breath. */
const ONSET_S = 0.12;
const WAIT_FOR_SPEECH_S = 10;
/** Seconds of silence that end a take however little has been said. */
export const LONGEST_WAIT_S = 4;
/** Until this share of the speaker's usual speaking time has passed, a silence is a pause and not the end. */
const WHOLE_SHARE = 0.75;
/** The wait is this many times the longest pause that the speaker has made so far. */
const PAUSE_HEADROOM = 1.6;

/** What a speaker's earlier takes have shown. */
export interface Habits {
  /** Seconds. */
  readonly longestPause: number;
  /** Seconds of sound for a syllable, in each take. */
  readonly paces: readonly number[];
}

export const UNKNOWN_SPEAKER: Habits = { longestPause: 0, paces: [] };

export interface EndpointerSettings {
  /** dB relative to full scale. */
  readonly roomLevel: number;
  readonly syllables: number;
  /** The least silence, in seconds, that ends a take. */
  readonly silence: number;
  readonly habits: Habits;
}

/**
 * Decides when a sentence is over. It errs toward waiting: half a sentence would read as fast and fluent.
 * A speaker's first take gets the longest wait, so that their pace and pauses are learned from a whole one.
 */
export class Endpointer {
  readonly #settings: EndpointerSettings;
  /** Seconds of sound from which the sentence could be whole. */
  readonly #enough: number;
  #elapsed = 0;
  #voiced = 0;
  #spoken = 0;
  #quiet = 0;
  /** The longest silence since the last voice. It was a pause if voice follows, and not just a click. */
  #gap = 0;
  #longestPause: number;

  constructor(settings: EndpointerSettings) {
    const { paces, longestPause } = settings.habits;
    this.#settings = settings;
    this.#enough = paces.length > 0 ? WHOLE_SHARE * median(paces) * settings.syllables : Infinity;
    this.#longestPause = longestPause;
  }

  /** With this take's added. */
  get habits(): Habits {
    const { habits, syllables } = this.#settings;
    if (this.#spoken === 0) return habits;
    return { longestPause: this.#longestPause, paces: [...habits.paces, this.#spoken / syllables] };
  }

  /** True once the take should end. */
  push({ hz, level }: LiveFrame): boolean {
    const { roomLevel, silence } = this.#settings;
    const hasStarted = this.#voiced >= ONSET_S;
    this.#elapsed += FRAME_S;

    if (level > roomLevel + (hz === null ? MARGIN.unvoiced : MARGIN.voiced)) {
      if (hasStarted) this.#spoken += FRAME_S;
      this.#quiet = 0;
    } else {
      this.#quiet += FRAME_S;
      this.#gap = Math.max(this.#gap, this.#quiet);
    }
    if (hz !== null && this.#quiet === 0) {
      if (hasStarted) this.#longestPause = Math.max(this.#longestPause, this.#gap);
      this.#voiced += FRAME_S;
      this.#gap = 0;
    }

    if (this.#elapsed >= MAX_TAKE_S) return true;
    if (!hasStarted) return this.#elapsed >= WAIT_FOR_SPEECH_S;
    const patience = this.#spoken >= this.#enough ? PAUSE_HEADROOM * this.#longestPause : LONGEST_WAIT_S;
    return this.#quiet >= Math.max(silence, Math.min(patience, LONGEST_WAIT_S));
  }
}
