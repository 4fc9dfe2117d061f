import { DIGITAL_SILENCE } from '../acoustics/background.ts';
import type { Tracks } from '../acoustics/tracks.ts';
import { decibels } from '../signal/decibels.ts';

/** Hertz. Rumble lies below and hiss above, and neither hides speech as noise in this band does. */
const SPEECH_BAND = { low: 500, high: 5000 };
/** Frames that are averaged, to even out the noise. */
const SMOOTHING = 5;
/** Counts and not shares, so that pauses of any length change nothing and a click is passed over. */
const QUIET_RANK = 4;
const LOUD_RANK = 8;

/** How far the loud moments of a take stand above its quiet ones, in dB, within the speech band. */
export function speechContrast({ intensity, bands }: Tracks): number {
  const { edges, power } = bands;
  const first = edges.indexOf(SPEECH_BAND.low);
  const end = edges.indexOf(SPEECH_BAND.high);
  const inBand = intensity.values.map((level, frame) => {
    let total = 0;
    for (let band = first; band < end; band++) total += power[frame * (edges.length - 1) + band];
    return level > DIGITAL_SILENCE ? total : NaN;
  });
  const smoothed = new Float32Array(inBand.length);
  let count = 0;
  for (let frame = SMOOTHING; frame <= inBand.length; frame++) {
    let total = 0;
    for (let past = frame - SMOOTHING; past < frame; past++) total += inBand[past];
    if (!Number.isNaN(total)) smoothed[count++] = total / SMOOTHING;
  }
  if (count < QUIET_RANK + LOUD_RANK) return 0;
  const ascending = smoothed.subarray(0, count).sort();
  return decibels(ascending[count - LOUD_RANK]) - decibels(ascending[QUIET_RANK]);
}
