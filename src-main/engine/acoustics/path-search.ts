import { undefinedFrames } from './grid.ts';
import { type Candidates, MOST_CANDIDATES } from './pitch-candidates.ts';

const OCTAVE_JUMP_COST = 0.5;
const VOICING_SWITCH_COST = 0.2;
const UNVOICED = MOST_CANDIDATES;
const STATES = MOST_CANDIDATES + 1;

/**
 * The strongest smooth path through the candidates, in hertz, by Viterbi search (Boersma 1993).
 * `unvoiced` holds the strength of having no pitch in each frame.
 */
export function searchPath(candidates: Candidates, unvoiced: Float32Array): Float32Array {
  const { counts, octaves, strengths } = candidates;
  const frames = counts.length;
  const cameFrom = new Uint8Array(frames * STATES);
  let previous = new Float64Array(STATES);
  let current = new Float64Array(STATES);
  let previousCount = 0;

  for (let frame = 0; frame < frames; frame++) {
    const slots = frame * MOST_CANDIDATES;
    for (let state = 0; state < counts[frame]; state++) {
      const octave = octaves[slots + state];
      let best = previous[UNVOICED] - VOICING_SWITCH_COST;
      let origin = UNVOICED;
      for (let from = 0; from < previousCount; from++) {
        const score =
          previous[from] - OCTAVE_JUMP_COST * Math.abs(octave - octaves[slots - MOST_CANDIDATES + from]);
        if (score > best) {
          best = score;
          origin = from;
        }
      }
      current[state] = best + strengths[slots + state];
      cameFrom[frame * STATES + state] = origin;
    }
    const origin = bestBeforeSilence(previous, previousCount);
    current[UNVOICED] = previous[origin] - (origin === UNVOICED ? 0 : VOICING_SWITCH_COST) + unvoiced[frame];
    cameFrom[frame * STATES + UNVOICED] = origin;

    const spare = previous;
    previous = current;
    current = spare;
    previousCount = counts[frame];
  }

  const pitch = undefinedFrames(frames);
  let state = bestBeforeSilence(previous, previousCount);
  for (let frame = frames - 1; frame >= 0; frame--) {
    if (state !== UNVOICED) pitch[frame] = 2 ** octaves[frame * MOST_CANDIDATES + state];
    state = cameFrom[frame * STATES + state];
  }
  return pitch;
}

function bestBeforeSilence(scores: Float64Array, count: number): number {
  let origin = UNVOICED;
  let best = scores[UNVOICED] + VOICING_SWITCH_COST;
  for (let state = 0; state < count; state++) {
    if (scores[state] > best) {
      best = scores[state];
      origin = state;
    }
  }
  return origin;
}
