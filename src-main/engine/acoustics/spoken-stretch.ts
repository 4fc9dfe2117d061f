import type { Span } from '../signal/sound.ts';
import { type Run, runsOf, STEP } from './grid.ts';
import type { Levels } from './levels.ts';
import type { Tracks } from './tracks.ts';

/** dB. Speech sounds lie within this range of the loud vowels, and this far above the background. */
const SPEECH_RANGE = 25;
const ABOVE_NOISE = 7;
/** In frames. A shorter silence is the closure of a stop. */
const SHORTEST_PAUSE = 15;
const SHORTEST_SOUND = 3;
const FEWEST_VOICED = 4;
const SHORTEST_WHISPER = 15;

export function findSpokenStretch(
  intensity: Float32Array,
  pitch: Float32Array,
  { noiseFloor, speechLevel }: Levels,
): Pick<Tracks, 'speech' | 'pauses'> {
  const lowest = speechLevel - SPEECH_RANGE;
  const threshold = Math.max(lowest, noiseFloor + ABOVE_NOISE);
  const sounds = runsOf(
    intensity.length,
    (frame) => intensity[frame] > (pitch[frame] > 0 ? lowest : threshold),
  );
  const phrases = joinAcrossClosures(sounds.filter((run) => run.end - run.first >= SHORTEST_SOUND));

  // A breath, a click or a knock on the table has no voice. Where nothing has, the speaker whispers.
  const voiced = phrases.filter((run) => countVoiced(pitch, run) >= FEWEST_VOICED);
  const spoken =
    voiced.length > 0 ? voiced : phrases.filter((run) => run.end - run.first >= SHORTEST_WHISPER);
  if (spoken.length === 0) return { speech: null, pauses: [] };
  return {
    speech: spanOf(spoken[0].first, spoken[spoken.length - 1].end),
    pauses: spoken.slice(1).map((run, i) => spanOf(spoken[i].end, run.first)),
  };
}

function joinAcrossClosures(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && run.first - last.end < SHORTEST_PAUSE)
      joined[joined.length - 1] = { first: last.first, end: run.end };
    else joined.push(run);
  }
  return joined;
}

function countVoiced(pitch: Float32Array, { first, end }: Run): number {
  return pitch.subarray(first, end).reduce((count, hertz) => count + Number(hertz > 0), 0);
}

function spanOf(first: number, end: number): Span {
  return { start: Math.max(0, (first - 0.5) * STEP), end: (end - 0.5) * STEP };
}
