// Runs on the audio thread, whose globals the DOM's types leave out.
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: new () => unknown): void;

/** Passes each block of samples on untouched. MediaRecorder would compress them. */
class Tap extends AudioWorkletProcessor {
  process([channels]: Float32Array[][]): boolean {
    if (channels.length > 0) this.port.postMessage(channels);
    return true;
  }
}

registerProcessor('tap', Tap);

export {};
