import type { Take } from '../contract/records.ts';
import type { Span } from '../engine/signal/sound.ts';
import type { Store } from '../store/store.ts';
import { analysis } from '../workers/analysis.ts';
import type { TaskOptions } from '../workers/pool.ts';

type Stretch = { bytes: Uint8Array; trim: Span | null };

const onStoredAudio =
  <Result>(task: (stretch: Stretch, options: TaskOptions) => Promise<Result>) =>
  async (store: Store, { audioId, trim }: Pick<Take, 'audioId' | 'trim'>) => {
    const bytes = await store.audio.read(audioId);
    return task({ bytes, trim }, { transfer: [bytes.buffer] });
  };

export const analyseStored = onStoredAudio(analysis.analyseTake);
/** A WAV file, whatever the form of the original. */
export const playable = onStoredAudio(analysis.playableWav);
export const signalOf = onStoredAudio(analysis.viewSignal);
