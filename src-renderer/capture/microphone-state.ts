/** A recording that has stood still for this long was walked away from, and the app may lock. */
const ABANDONED_AFTER_MS = 30 * 60_000;

const open = new Set<object>();
let usedAt = 0;

/** True throughout a recording or a practice, when the app must not lock. */
export const isMicrophoneOpen = () => open.size > 0 && Date.now() - usedAt < ABANDONED_AFTER_MS;

/** Returns the function that ends it. */
export function markMicrophoneOpen(): () => void {
  const mark = {};
  open.add(mark);
  markMicrophoneUsed();
  return () => open.delete(mark);
}

export function markMicrophoneUsed(): void {
  usedAt = Date.now();
}
