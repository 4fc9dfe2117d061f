const open = new Set<object>();

/** True throughout a recording or a practice, when the app must not lock. */
export const isMicrophoneOpen = () => open.size > 0;

/** Returns the function that ends it. */
export function markMicrophoneOpen(): () => void {
  const mark = {};
  open.add(mark);
  return () => open.delete(mark);
}
