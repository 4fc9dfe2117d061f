export const EXIT = {
  /** The command ran to its end, but some file was refused. */
  refused: 1,
  /** The call was wrong, or the output could not be written. */
  stopped: 2,
} as const;
