import { median, quantile } from '../signal/statistics.ts';
import { FRAME_S, type LiveFrame } from './endpointer.ts';

/** Speech over the room, in dB. Sad speech is softer than what is checked. */
const CONTRAST = { least: 15, good: 30 };
/** dB relative to full scale. Anger is some 15 dB louder than the ordinary voice that is checked. */
const SPEECH_LEVEL = { faintest: -50, loudest: -17 };
const LEAST_VOICE_S = 0.3;

export type RoomFinding = 'good' | 'somewhat-noisy' | 'noisy' | 'too-loud' | 'too-quiet' | 'no-voice';

export interface RoomCheck {
  readonly finding: RoomFinding;
  /** dB. Null without a voice. */
  readonly contrast: number | null;
}

/** The level of the room alone, from frames that may hold speech as well. */
export function roomLevelOf(frames: readonly LiveFrame[]): number {
  return quantile(
    frames.map(({ level }) => level),
    0.1,
  );
}

/** Judges one sentence in an ordinary voice, with the silence around it. */
export function checkRoom(frames: readonly LiveFrame[]): RoomCheck {
  const voiced = frames.filter(({ hz }) => hz !== null).map(({ level }) => level);
  if (voiced.length * FRAME_S < LEAST_VOICE_S) return { finding: 'no-voice', contrast: null };
  const level = median(voiced);
  const contrast = level - roomLevelOf(frames);
  return { finding: findingFor(level, contrast), contrast };
}

function findingFor(level: number, contrast: number): RoomFinding {
  if (level > SPEECH_LEVEL.loudest) return 'too-loud';
  if (contrast < CONTRAST.least) return 'noisy';
  if (level < SPEECH_LEVEL.faintest) return 'too-quiet';
  return contrast < CONTRAST.good ? 'somewhat-noisy' : 'good';
}
