import { runsOf } from '../acoustics/grid.ts';
import type { Span } from '../signal/sound.ts';
import { quantile } from '../signal/statistics.ts';
import { OUTLINE_STEP } from './outline.ts';

/** In frames. The background is judged anew for each stretch, from it and its neighbours, as a fan may start. */
const STRETCH = 1000;
const QUIET_SHARE = 0.1;
/** dB. The dither of 16-bit audio, which digital silence counts as. */
const LOWEST_FLOOR = -90;
/** dB above the background: a sound lasts while above the first, if it reaches the second. */
const SUSTAIN = 5;
const ONSET = 9;
/** dB. In a very quiet room, what lies this far below the speech is breath and rustle. */
const SPEECH_RANGE = 45;
/** In frames. Anything shorter is a click. */
const SHORTEST_SOUND = 6;

/** Where anything stands out from the background, given an outline's levels. */
export function findSounds(frameLevels: Float32Array): Span[] {
  const levels = frameLevels.map(
    (level, i) => ((frameLevels[i - 1] || level) + level + (frameLevels[i + 1] || level)) / 3,
  );
  const stretches = Math.ceil(levels.length / STRETCH);
  const floors = Array.from({ length: stretches }, (_, i) => {
    const around = levels.subarray(Math.max(0, i - 1) * STRETCH, (i + 2) * STRETCH);
    const belowSpeech = quantile(around, 0.98) - SPEECH_RANGE - SUSTAIN;
    return Math.max(quantile(around, QUIET_SHARE), belowSpeech, LOWEST_FLOOR);
  });
  const rise = levels.map((level, frame) => level - floors[Math.floor(frame / STRETCH)]);
  return runsOf(rise.length, (frame) => rise[frame] > SUSTAIN)
    .filter(
      ({ first, end }) => end - first >= SHORTEST_SOUND && rise.subarray(first, end).some((dB) => dB > ONSET),
    )
    .map(({ first, end }) => ({ start: first * OUTLINE_STEP, end: end * OUTLINE_STEP }));
}
