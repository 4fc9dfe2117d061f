import { powerOf, SILENCE_DB } from '../signal/decibels.ts';
import { quantile } from '../signal/statistics.ts';
import { audibility } from './background.ts';
import { perBand } from './bands.ts';
import { RATE, type Run, runsOf, STEP } from './grid.ts';
import type { Tracks } from './tracks.ts';

/** dB. The loud frames are the top tenth of those within this range of the loudest. */
const LOUD_RANGE = 20;
/** dB below the loud frames. The background counts as at least this much white noise, so all rooms are alike. */
const LEAST_NOISE = 33;
/** dB above the background: where a sound begins, and where it is surely more than the room. */
const HEARD = 3;
const CLEAR = 7;
/** In frames. A shorter silence is the closure of a stop. */
const SHORTEST_PAUSE = 15;
const SHORTEST_SOUND = 3;
const FEWEST_VOICED = 4;
/** In frames. A sound without voice is a devoiced word if it is this long and this near to a voiced one. */
const SHORTEST_WHISPER = 10;
const NEAR = 30;

/** The level of the vowels of stressed syllables, in dB. */
export function measureSpeechLevel(intensity: Float32Array, pitch: Float32Array): number {
  const voiced = intensity.filter((_, frame) => pitch[frame] > 0);
  const heard = voiced.length > 0 ? voiced : intensity;
  const loudest = heard.reduce((a, b) => Math.max(a, b), SILENCE_DB);
  const loud = heard.filter((level) => level > loudest - LOUD_RANGE);
  return loud.length > 0 ? quantile(loud, 0.9) : SILENCE_DB;
}

/** `power` and `noise` are by band. */
export function findSpokenStretch(
  power: Float32Array,
  noise: Float32Array,
  speechLevel: number,
  pitch: Float32Array,
): Pick<Tracks, 'speech' | 'pauses'> {
  const density = powerOf(speechLevel - LEAST_NOISE) / (RATE / 2);
  const levels = audibility(
    power,
    perBand((low, high, band) => Math.max(noise[band], density * (high - low))),
  );
  const sounds = runsOf(levels.length, (frame) => levels[frame] > HEARD);
  const phrases = joinAcrossClosures(sounds.filter((run) => run.end - run.first >= SHORTEST_SOUND));

  const isClear = (frame: number) => levels[frame] > CLEAR;
  const isVoiced = (run: Run) => count(run, (frame) => isClear(frame) && pitch[frame] > 0) >= FEWEST_VOICED;
  const voiced = phrases.filter(isVoiced);
  const from = voiced.length > 0 ? voiced[0].first - NEAR : -Infinity;
  const to = voiced.length > 0 ? voiced[voiced.length - 1].end + NEAR : Infinity;
  // A breath, a click or a knock on the table has no voice. Where nothing has, the speaker whispers.
  const spoken = phrases.filter(
    (run) => isVoiced(run) || (run.end > from && run.first < to && count(run, isClear) >= SHORTEST_WHISPER),
  );
  if (spoken.length === 0) return { speech: null, pauses: [] };

  const spans = spoken.map((run) => ({ start: crossing(levels, run.first), end: crossing(levels, run.end) }));
  return {
    speech: { start: spans[0].start, end: spans[spans.length - 1].end },
    pauses: spans.slice(1).map(({ start }, i) => ({ start: spans[i].end, end: start })),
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

function count({ first, end }: Run, passes: (frame: number) => boolean): number {
  let total = 0;
  for (let frame = first; frame < end; frame++) if (passes(frame)) total++;
  return total;
}

/** When the level crosses the threshold on its way to `frame`, in seconds: between frames, so the grid does not show. */
function crossing(levels: Float32Array, frame: number): number {
  if (frame === 0) return 0;
  if (frame === levels.length) return (frame - 1) * STEP;
  return (frame - (levels[frame] - HEARD) / (levels[frame] - levels[frame - 1])) * STEP;
}
