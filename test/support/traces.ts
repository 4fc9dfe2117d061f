import { createCipheriv } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGE_BYTES = 16_384;

export function filesUnder(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

/** Deciphers one page without SQLite: a one-time key from the page's nonce, then ChaCha20 under that key. */
function decipherPage(page: Buffer, number: number, key: Uint8Array) {
  const nonce = page.subarray(-32, -16);
  const chacha20 = (key: Uint8Array, block: number, data: Buffer) => {
    const counter = Buffer.alloc(4);
    counter.writeUInt32LE(((nonce.readUInt32LE(12) ^ number) + block) >>> 0);
    return createCipheriv('chacha20', key, Buffer.concat([counter, nonce.subarray(0, 12)])).update(data);
  };
  return chacha20(
    chacha20(key, 0, Buffer.alloc(64)).subarray(32),
    1,
    page.subarray(number === 1 ? 24 : 0, -32),
  );
}

/** All that a holder of the key could read from a database or its log, deleted and unused bytes included. */
export function deciphered(path: string, key: Uint8Array) {
  const bytes = readFileSync(path);
  const isLog = path.endsWith('-wal');
  const [fileHeader, frameHeader] = isLog ? [32, 24] : [0, 0];
  const pages = [];
  for (let at = fileHeader + frameHeader; at + PAGE_BYTES <= bytes.length; at += frameHeader + PAGE_BYTES) {
    const number = isLog ? bytes.readUInt32BE(at - frameHeader) : pages.length + 1;
    pages.push(decipherPage(bytes.subarray(at, at + PAGE_BYTES), number, key));
  }
  return Buffer.concat(pages);
}

/** The files in which a holder of the key would find the marker. */
export const tracesOf = (marker: string, folder: string, key: Uint8Array) =>
  filesUnder(folder).filter((path) => deciphered(path, key).includes(marker));
