import { decibels } from '../signal/decibels.ts';
import type { Span } from '../signal/sound.ts';
import { STEP } from './grid.ts';
import { BAND_EDGES, BANDS } from './spectrum.ts';

/** Vowels outweigh nasals and fricatives most clearly between 250 Hz and 3 kHz. */
const FIRST_BAND = BAND_EDGES.indexOf(250);
const END_BAND = BAND_EDGES.indexOf(3000);
/** dB: the dip that parts two nuclei, and how far below the strongest a nucleus may lie. */
const DIP = 2;
const RANGE = 28;

/** The times of voiced peaks of loudness with a dip on each side (de Jong and Wempe 2009). */
export function findSyllables(bandPower: Float32Array, pitch: Float32Array, speech: Span): number[] {
  const levels = vowelLevels(bandPower);
  const lowest = levels.reduce((a, b, frame) => (pitch[frame] > 0 ? Math.max(a, b) : a), -Infinity) - RANGE;
  const isVoiced = (frame: number) => pitch[frame - 1] > 0 || pitch[frame] > 0 || pitch[frame + 1] > 0;
  return peaksOf(levels)
    .filter((frame) => levels[frame] > lowest && isVoiced(frame))
    .map((frame) => frame * STEP)
    .filter((time) => time >= speech.start && time <= speech.end);
}

/** Smoothed over three frames, so that single cycles of a creaky voice make no peaks. */
function vowelLevels(bandPower: Float32Array): Float32Array {
  const frames = bandPower.length / BANDS;
  const power = new Float32Array(frames + 2);
  for (let frame = 0; frame < frames; frame++) {
    for (let band = FIRST_BAND; band < END_BAND; band++) power[frame + 1] += bandPower[frame * BANDS + band];
  }
  return new Float32Array(frames).map((_, i) => decibels(power[i] + power[i + 1] + power[i + 2]));
}

/** The frames at which `levels` peaks, with a dip of 2 dB or more between any two. */
export function peaksOf(levels: Float32Array): number[] {
  const peaks: number[] = [];
  let rising = true;
  let extreme = 0;
  for (let frame = 1; frame < levels.length; frame++) {
    const gain = (rising ? 1 : -1) * (levels[frame] - levels[extreme]);
    if (gain < -DIP) {
      if (rising) peaks.push(extreme);
      rising = !rising;
    }
    if (gain > 0 || gain < -DIP) extreme = frame;
  }
  return rising ? [...peaks, extreme] : peaks;
}
