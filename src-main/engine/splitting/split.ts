import type { Span } from '../signal/sound.ts';
import { median } from '../signal/statistics.ts';

// All times are in seconds.

/** The pauses that may part two takes. Shorter ones are within a phrase, and longer ones always part. */
export const PAUSE = { shortest: 0.15, longest: 3 };
/** Less than this between two pauses is a cough or a knock. */
const SHORTEST_TAKE = 0.35;
/** A slow speaker's sentence. A split whose usual take is longer has joined sentences. */
const LONGEST_USUAL_TAKE = 10;
/** Kept around the speech, for weak consonants and so that the room can be heard. */
const MARGIN = 0.3;

/** The takes that pauses of at least `pause` divide a recording's sounds into. */
export function splitAtPauses(sounds: readonly Span[], pause: number, duration: number): Span[] {
  const takes = joinSounds(sounds, pause);
  const between = (before: Span | undefined, after: Span | undefined) =>
    before && after ? (before.end + after.start) / 2 : before ? duration : 0;
  return takes.map((take, i) => ({
    start: Math.max(take.start - MARGIN, between(takes[i - 1], take)),
    end: Math.min(take.end + MARGIN, between(take, takes[i + 1])),
  }));
}

/**
 * The length that best tells pauses between takes from pauses within them. It lies in the widest gap
 * in the lengths of all the pauses, so it follows a slow or halting speaker.
 */
export function proposePause(sounds: readonly Span[]): number {
  const lengths = sounds
    .slice(1)
    .map((sound, i) => sound.start - sounds[i].end)
    .filter((length) => length > PAUSE.shortest && length < PAUSE.longest);
  const steps = [PAUSE.shortest, ...lengths.sort((a, b) => a - b), PAUSE.longest];
  const candidates = steps
    .slice(1)
    .map((longer, i) => ({ pause: Math.sqrt(longer * steps[i]), clearance: longer / steps[i] }))
    .sort((a, b) => b.clearance - a.clearance);
  const givesSentences = ({ pause }: { pause: number }) =>
    median(joinSounds(sounds, pause).map(({ start, end }) => end - start)) <= LONGEST_USUAL_TAKE;
  return candidates.find(givesSentences)?.pause ?? PAUSE.shortest;
}

function joinSounds(sounds: readonly Span[], pause: number): Span[] {
  const joined: { start: number; end: number }[] = [];
  for (const sound of sounds) {
    const last = joined.at(-1);
    if (last && sound.start - last.end < pause) last.end = sound.end;
    else joined.push({ ...sound });
  }
  return joined.filter(({ start, end }) => end - start >= SHORTEST_TAKE);
}
