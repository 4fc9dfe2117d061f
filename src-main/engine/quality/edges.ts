import { DIGITAL_SILENCE } from '../acoustics/background.ts';
import type { Tracks } from '../acoustics/tracks.ts';
import { decibels } from '../signal/decibels.ts';
import type { Sound, Span } from '../signal/sound.ts';
import { quantile, variance } from '../signal/statistics.ts';

/** Seconds: one cycle of a low voice. */
const EDGE = 0.012;
/** Seconds. A sound further than this from the speech is a click or a knock, and no part of a word. */
const REACH = 0.2;
/** dB. Less above the quiet frames, an edge holds only the room. */
const ABOVE_QUIET = 12;

/** How loud the speech still is where the recording starts or stops, in dB relative to its loud vowels. */
export function edgeLevel({ samples, rate }: Sound, speech: Span, tracks: Tracks): number {
  const length = Math.round(EDGE * rate);
  const level = Math.max(
    speech.start < REACH ? decibels(variance(samples.subarray(0, length))) : -Infinity,
    speech.end > tracks.duration - REACH ? decibels(variance(samples.subarray(-length))) : -Infinity,
  );
  if (level === -Infinity) return level;
  const heard = tracks.intensity.values.filter((frame) => frame > DIGITAL_SILENCE);
  return level > quantile(heard, 0.05) + ABOVE_QUIET ? level - tracks.speechLevel : -Infinity;
}
