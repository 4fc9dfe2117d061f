import { SILENCE_DB } from '../signal/decibels.ts';
import { quantile } from '../signal/statistics.ts';
import { BANDS } from './spectrum.ts';

/** dB. At or below the dither of 16-bit audio, a frame is an editor's padding and not the room. */
const DIGITAL_SILENCE = -92;
/** Frames this near digital silence, or an end of the sound, have part of their window in it. */
const WINDOW_REACH = 2;
/** The background is heard in this many of the quietest frames: a count, so that longer silences change little. */
const QUIET_FRAMES = 10;
/** The loud frames are the top tenth of those within this many dB of the loudest. */
const SPEECH_RANGE = 20;

export interface Levels {
  readonly noiseFloor: number;
  readonly speechLevel: number;
  readonly bandNoise: Float32Array;
}

export function measureLevels(intensity: Float32Array, bandPower: Float32Array, pitch: Float32Array): Levels {
  const quiet = backgroundFrames(intensity, pitch)
    .sort((a, b) => intensity[a] - intensity[b])
    .slice(0, QUIET_FRAMES);
  const bandNoise = new Float32Array(BANDS);
  for (const frame of quiet) {
    for (let band = 0; band < BANDS; band++)
      bandNoise[band] += bandPower[frame * BANDS + band] / quiet.length;
  }
  const noiseFloor = quiet.length > 0 ? intensity[quiet[quiet.length >> 1]] : SILENCE_DB;

  const voiced = intensity.filter((_, frame) => pitch[frame] > 0);
  const heard = voiced.length > 0 ? voiced : intensity;
  const loudest = heard.reduce((a, b) => Math.max(a, b), SILENCE_DB);
  const loud = heard.filter((level) => level > loudest - SPEECH_RANGE);
  return { noiseFloor, speechLevel: loud.length > 0 ? quantile(loud, 0.9) : SILENCE_DB, bandNoise };
}

/** The frames whose whole window holds neither voice nor digital silence. */
function backgroundFrames(intensity: Float32Array, pitch: Float32Array): number[] {
  const frames: number[] = [];
  for (let frame = 0, clear = 0; frame < intensity.length; frame++) {
    clear = intensity[frame] > DIGITAL_SILENCE && Number.isNaN(pitch[frame]) ? clear + 1 : 0;
    if (clear > 4 * WINDOW_REACH) frames.push(frame - 2 * WINDOW_REACH);
  }
  return frames;
}
