import { decode, decodeFile } from '../audio/decode.ts';
import { encodeWav } from '../audio/wav.ts';
import { analyse } from '../engine/acoustics/analyse.ts';
import { trackPitch } from '../engine/acoustics/pitch.ts';
import { spectrogram } from '../engine/acoustics/spectrogram.ts';
import type { Analysis } from '../engine/analysis.ts';
import type { GateOptions } from '../engine/quality/gate.ts';
import { waveformOf, type SignalView } from '../engine/signal-view.ts';
import { excerpt, type Sound, type Span } from '../engine/signal/sound.ts';
import type { Track } from '../engine/signal/track.ts';
import { analyseSound } from './analyse-sound.ts';

/** A file's bytes, and the stretch of it that is meant: null for all of it. */
export interface Clip {
  readonly bytes: Uint8Array;
  readonly trim: Span | null;
}

const WAVEFORM_COLUMNS = 1500;

export function analyseTake(clip: Clip): Promise<Analysis> {
  return analyseSound(soundOf(clip));
}

export async function analyseFiles({ paths, ...options }: GateOptions & { paths: readonly string[] }) {
  const analyses: Analysis[] = [];
  for (const path of paths) analyses.push(await analyseSound(decodeFile(path), options));
  return analyses;
}

export async function pitchOfFile(path: string): Promise<Track> {
  return trackPitch(await decodeFile(path));
}

/** The window plays what was analysed, whether or not it knows the original's codec. */
export async function playableWav(clip: Clip): Promise<Uint8Array<ArrayBuffer>> {
  return encodeWav(await soundOf(clip));
}

export async function viewSignal(clip: Clip): Promise<SignalView> {
  const sound = await soundOf(clip);
  const { duration, pitch, speech } = analyse(sound);
  const waveform = waveformOf(sound.samples, WAVEFORM_COLUMNS);
  return { duration, waveform, spectrogram: spectrogram(sound), pitch, spoken: speech };
}

async function soundOf({ bytes, trim }: Clip): Promise<Sound> {
  const sound = await decode(bytes);
  return trim ? excerpt(sound, trim) : sound;
}
