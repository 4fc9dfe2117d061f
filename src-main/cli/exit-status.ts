export const EXIT = {
  /** The command ran to its end, but some file was refused. */
  refused: 1,
  /** The command could not run as it was called. */
  wrongCall: 2,
} as const;
