import type { Sound } from '../engine/signal/sound.ts';

const HEADER_BYTES = 44;
const ENCODINGS = {
  int16: { tag: 1, bytes: 2 },
  float32: { tag: 3, bytes: 4 },
} as const;

/** A mono WAV file. `int16` clips at full scale; `float32` keeps every sample exactly. */
export function encodeWav(
  { samples, rate }: Sound,
  encoding: keyof typeof ENCODINGS = 'int16',
): Uint8Array<ArrayBuffer> {
  const { tag, bytes } = ENCODINGS[encoding];
  const file = new Uint8Array(HEADER_BYTES + samples.length * bytes);
  const view = new DataView(file.buffer);
  const ascii = new TextEncoder();
  file.set(ascii.encode('RIFF'));
  view.setUint32(4, file.length - 8, true);
  file.set(ascii.encode('WAVEfmt '), 8);
  view.setUint32(16, 16, true);
  view.setUint16(20, tag, true);
  view.setUint16(22, 1, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * bytes, true);
  view.setUint16(32, bytes, true);
  view.setUint16(34, 8 * bytes, true);
  file.set(ascii.encode('data'), 36);
  view.setUint32(40, samples.length * bytes, true);

  if (encoding === 'float32') {
    new Float32Array(file.buffer, HEADER_BYTES).set(samples);
  } else {
    writeInt16(samples, new Int16Array(file.buffer, HEADER_BYTES));
  }
  return file;
}

export function writeInt16(samples: Float32Array, codes: Int16Array): void {
  for (let i = 0; i < samples.length; i++) {
    codes[i] = Math.max(-32768, Math.min(32767, Math.floor(samples[i] * 32768 + 0.5)));
  }
}
