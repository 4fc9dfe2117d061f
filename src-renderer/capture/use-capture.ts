import { useRef, useState } from 'react';
import { LONGEST_WAIT_S, UNKNOWN_SPEAKER } from '../../src-main/engine/capture/endpointer.ts';
import { stopPlayback } from '../ui/playback.ts';
import { captureTake, type Capture, type CapturedTake } from './capture-take.ts';
import { markMicrophoneUsed } from './microphone-state.ts';
import type { Microphone } from './microphone.ts';

/** The least silence that ends a take, in seconds. */
const SILENCES = { usual: 1.2, long: 2.5, longest: LONGEST_WAIT_S } as const;
export type Patience = keyof typeof SILENCES;

export type CaptureStage = 'ready' | 'recording' | 'saving';

/** One take at a time: record it, then hand it to `keep`, whose failure becomes `problem`. */
export function useCapture(microphone: Microphone | null, patience: Patience = 'usual') {
  const [stage, setStage] = useState<CaptureStage>('ready');
  const [latest, setLatest] = useState<Capture | null>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const habits = useRef(UNKNOWN_SPEAKER);

  async function record(syllables: number, keep: (take: CapturedTake) => Promise<void> | void) {
    if (!microphone || stage !== 'ready') return;
    stopPlayback();
    markMicrophoneUsed();
    const settings = { syllables, silence: SILENCES[patience], habits: habits.current };
    const capture = captureTake(microphone, settings);
    setLatest(capture);
    setProblem(null);
    setStage('recording');
    try {
      const take = await capture.done;
      setStage('saving');
      await keep(take);
      habits.current = take.habits;
    } catch (error) {
      // A lost microphone is reported where it is chosen.
      if (error !== microphone.ended.reason) setProblem(error);
    }
    setStage('ready');
  }

  return {
    stage,
    problem,
    /** Of the take under way, or else the last one. */
    frames: latest?.frames ?? null,
    /** Starts a take, or ends the one under way. */
    toggle(syllables: number, keep: (take: CapturedTake) => Promise<void> | void): void {
      if (stage === 'recording') latest?.stop();
      else void record(syllables, keep);
    },
    clear(): void {
      setLatest(null);
      setProblem(null);
    },
  };
}
