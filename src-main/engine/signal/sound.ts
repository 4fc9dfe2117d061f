/** One channel, with full scale at ±1. */
export interface Sound {
  readonly samples: Float32Array;
  /** Samples a second. */
  readonly rate: number;
}

/** A stretch of time, in seconds from the start of a sound. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function durationOf(sound: Sound): number {
  return sound.samples.length / sound.rate;
}

/** Shares its samples with `sound`. */
export function excerpt(sound: Sound, { start, end }: Span): Sound {
  const sampleAt = (time: number) => Math.max(0, Math.round(time * sound.rate));
  return { samples: sound.samples.subarray(sampleAt(start), sampleAt(end)), rate: sound.rate };
}
