import type { Sound } from '../signal/sound.ts';
import type { Track } from '../signal/track.ts';
import { prepare } from './prepare.ts';
import { findVoice } from './voice.ts';

/** Hertz every 10 ms, NaN where the voice is off. The same as the pitch that `analyse` gives. */
export function trackPitch(sound: Sound): Track {
  return findVoice(prepare(sound)).pitch;
}
