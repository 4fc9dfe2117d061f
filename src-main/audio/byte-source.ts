import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fileProblem, locate } from './files.ts';

/** A file's bytes, read a part at a time, so that an hour of sound is never in memory whole. */
export interface ByteSource {
  readonly size: number;
  /** Gives fewer than `length` bytes at the end. */
  read(offset: number, length: number): Uint8Array;
}

export function sourceOf(bytes: Uint8Array): ByteSource {
  // The decoders copy with `slice`, which on a Buffer would share instead.
  const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return { size: plain.length, read: (offset, length) => plain.subarray(offset, offset + length) };
}

export async function withFile<T>(path: string, use: (source: ByteSource) => T | Promise<T>): Promise<T> {
  const orProblem = <R>(call: () => R): R => {
    try {
      return call();
    } catch (error) {
      throw fileProblem(path, error);
    }
  };
  const file = orProblem(() => openSync(locate(path), 'r'));
  try {
    const { size } = fstatSync(file);
    const read = (offset: number, length: number) => {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      const count = orProblem(() => readSync(file, bytes, { position: offset }));
      return bytes.subarray(0, count);
    };
    return await use({ size, read });
  } finally {
    closeSync(file);
  }
}

export function* chunksOf(source: ByteSource, length: number): Generator<Uint8Array> {
  for (let offset = 0; offset < source.size; offset += length) yield source.read(offset, length);
}
