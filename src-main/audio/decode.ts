import { readFile } from 'node:fs/promises';
import decodeAudio from 'audio-decode';
import { Problem } from '../engine/problem.ts';
import type { Sound } from '../engine/signal/sound.ts';

/** The strongest channel of an audio or video file. */
export async function decode(bytes: Uint8Array): Promise<Sound> {
  const { channelData, sampleRate } = await decodeAudio(bytes).catch(() => ({
    channelData: [],
    sampleRate: 0,
  }));
  if (channelData.length === 0) {
    throw new Problem('not-audio', { en: 'This is not a recording.', es: 'Esto no es una grabación.' });
  }
  const energies = channelData.map((samples) => samples.reduce((sum, sample) => sum + sample * sample, 0));
  return { samples: channelData[Math.max(0, energies.indexOf(Math.max(...energies)))], rate: sampleRate };
}

export async function decodeFile(path: string): Promise<Sound> {
  return decode(await readFile(path));
}
