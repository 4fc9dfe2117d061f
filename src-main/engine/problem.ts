import type { Localised } from './locale.ts';

/** A failure that the user can act on: its wording names the cause and the remedy. */
export class Problem extends Error {
  override readonly name = 'Problem';
  /** Stable and in kebab case, for scripts and tests: `too-short`, `wrong-passphrase`. */
  readonly code: string;
  readonly wording: Localised;

  constructor(code: string, wording: Localised, options?: ErrorOptions) {
    super(wording.en, options);
    this.code = code;
    this.wording = wording;
  }

  toJSON(): ProblemData {
    return { code: this.code, wording: this.wording };
  }
}

/** A Problem as it crosses a thread or a process, which keep no classes. */
export interface ProblemData {
  readonly code: string;
  readonly wording: Localised;
}
