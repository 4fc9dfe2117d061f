import { maxIndex } from 'd3-array';
import type { CaptureSettings } from '../../src-main/contract/records.ts';
import { LivePitch } from '../../src-main/engine/acoustics/live-pitch.ts';
import { FRAME_S, type LiveFrame } from '../../src-main/engine/capture/endpointer.ts';
import type { Problem } from '../../src-main/engine/problem.ts';
import type { Device } from './devices.ts';
import { explainRefusal, microphoneProblem } from './problems.ts';
import tapUrl from './tap.worklet.ts?worker&url';

/** All on by default, and each bends level or voice quality. */
const PROCESSING = ['echoCancellation', 'noiseSuppression', 'autoGainControl', 'voiceIsolation'] as const;
/** A denied microphone gives zeros and no error. A live one never does for this long. */
const DEAD_AFTER_S = 2;
const REMEMBERED_S = 8;
/** For each block of 128 samples, so that a channel's energy reflects the last few seconds. */
const ENERGY_DECAY = 0.999;

export interface Heard {
  readonly channels: readonly Float32Array<ArrayBuffer>[];
  /** Of the strongest channel. */
  readonly frames: readonly LiveFrame[];
}

/** Raw sound from one device, at its own rate. */
export class Microphone {
  readonly settings: CaptureSettings;
  /** The last few seconds. */
  readonly recent: LiveFrame[] = [];
  /** Aborted, with the Problem, once no more sound will come. */
  readonly ended: AbortSignal;
  readonly #ender = new AbortController();
  readonly #listeners = new Set<(heard: Heard) => void>();
  readonly #pitch: LivePitch;
  readonly #energies: number[] = [];
  readonly #onTrouble: (problem: Problem | null) => void;
  #zeros = 0;

  /** `onTrouble` gets null once a silent microphone comes alive. */
  static async open(device: Device, onTrouble: (problem: Problem | null) => void): Promise<Microphone> {
    const off = Object.fromEntries(PROCESSING.map((name) => [name, false]));
    const stream = await navigator.mediaDevices
      .getUserMedia({ audio: { ...off, deviceId: { exact: device.id } } })
      .catch((error: unknown) => Promise.reject(explainRefusal(error)));
    const [track] = stream.getAudioTracks();
    const granted: MediaTrackSettings & { voiceIsolation?: boolean } = track.getSettings();
    if (PROCESSING.some((name) => granted[name])) {
      track.stop();
      throw microphoneProblem('processed');
    }

    // Nothing is played, and a loudspeaker's clock would drift against the microphone's.
    const context = new AudioContext({
      sampleRate: granted.sampleRate,
      sinkId: { type: 'none' },
    } as AudioContextOptions);
    await context.audioWorklet.addModule(tapUrl);
    const tap = new AudioWorkletNode(context, 'tap', { numberOfOutputs: 0 });
    context.createMediaStreamSource(stream).connect(tap);

    const microphone = new Microphone(
      {
        microphone: device.label,
        sampleRate: context.sampleRate,
        echoCancellation: Boolean(granted.echoCancellation),
        noiseSuppression: Boolean(granted.noiseSuppression),
        autoGainControl: Boolean(granted.autoGainControl),
        voiceIsolation: Boolean(granted.voiceIsolation),
      },
      onTrouble,
    );
    tap.port.onmessage = ({ data }: MessageEvent<Heard['channels']>) => microphone.#receive(data);
    track.addEventListener('ended', () => {
      microphone.close();
      onTrouble(microphoneProblem('unplugged'));
    });
    microphone.ended.addEventListener('abort', () => {
      tap.port.close();
      track.stop();
      void context.close();
    });
    return microphone;
  }

  private constructor(settings: CaptureSettings, onTrouble: (problem: Problem | null) => void) {
    this.settings = settings;
    this.ended = this.#ender.signal;
    this.#pitch = new LivePitch(settings.sampleRate);
    this.#onTrouble = onTrouble;
  }

  /** Returns the function that stops listening. */
  listen(listener: (heard: Heard) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#ender.abort(microphoneProblem('unplugged'));
  }

  #receive(channels: Heard['channels']): void {
    const energies = channels.map((samples) => samples.reduce((sum, sample) => sum + sample * sample, 0));
    energies.forEach(
      (energy, n) => (this.#energies[n] = ENERGY_DECAY * (this.#energies.at(n) ?? 0) + energy),
    );
    this.#watchForZeros(energies.some((energy) => energy > 0) ? 0 : this.#zeros + channels[0].length);

    const frames = this.#pitch.push(channels[maxIndex(channels, (_, n) => this.#energies[n])]);
    this.recent.push(...frames);
    this.recent.splice(0, this.recent.length - REMEMBERED_S / FRAME_S);
    for (const listener of this.#listeners) listener({ channels, frames });
  }

  #watchForZeros(zeros: number): void {
    const limit = DEAD_AFTER_S * this.settings.sampleRate;
    const [wasDead, isDead] = [this.#zeros >= limit, zeros >= limit];
    this.#zeros = zeros;
    if (isDead !== wasDead) this.#onTrouble(isDead ? microphoneProblem('silent') : null);
  }
}
