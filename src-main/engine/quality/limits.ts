/** The longest recording that is read. */
export const MAX_RECORDING_MINUTES = 120;

/** Hertz. Telephone speech is the least that holds the measures. */
export const MIN_SAMPLE_RATE = 8000;
export const MAX_SAMPLE_RATE = 384_000;
