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
/** A speaker who has said less than this for each syllable has paused, and not finished. */
const FASTEST_SYLLABLE_S = 0.1;
const MID_SENTENCE_WAIT_S = 4;
/** The wait is this many times the longest pause that the speaker has made so far. */
const PAUSE_HEADROOM = 1.6;

export interface EndpointerSettings {
  /** dB relative to full scale. */
  readonly roomLevel: number;
  readonly syllables: number;
  /** The least silence, in seconds, that ends a take. */
  readonly silence: number;
  /** Seconds, in this speaker's earlier takes. */
  readonly longestPause: number;
}

/** Decides when a sentence is over. It errs toward waiting: half a sentence would give a wrong tempo. */
export class Endpointer {
  readonly #settings: EndpointerSettings;
  #elapsed = 0;
  #voiced = 0;
  #spoken = 0;
  #quiet = 0;
  #longestPause: number;

  constructor(settings: EndpointerSettings) {
    this.#settings = settings;
    this.#longestPause = settings.longestPause;
  }

  get longestPause(): number {
    return this.#longestPause;
  }

  /** True once the take should end. */
  push({ hz, level }: LiveFrame): boolean {
    const { roomLevel, syllables, silence } = this.#settings;
    const hasStarted = this.#voiced >= ONSET_S;
    this.#elapsed += FRAME_S;

    if (level > roomLevel + (hz === null ? MARGIN.unvoiced : MARGIN.voiced)) {
      if (hasStarted && hz !== null) this.#longestPause = Math.max(this.#longestPause, this.#quiet);
      if (hz !== null) this.#voiced += FRAME_S;
      if (hasStarted) this.#spoken += FRAME_S;
      this.#quiet = 0;
    } else {
      this.#quiet += FRAME_S;
    }

    if (this.#elapsed >= MAX_TAKE_S) return true;
    if (!hasStarted) return this.#elapsed >= WAIT_FOR_SPEECH_S;
    const couldBeWhole = this.#spoken >= syllables * FASTEST_SYLLABLE_S;
    const patience = couldBeWhole ? PAUSE_HEADROOM * this.#longestPause : MID_SENTENCE_WAIT_S;
    return this.#quiet >= Math.max(silence, Math.min(patience, MID_SENTENCE_WAIT_S));
  }
}
