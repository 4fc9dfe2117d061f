import audioType from 'audio-type';
import type { ByteSource } from './byte-source.ts';
import { empty, notAudio, truncated, unsupportedFormat } from './refusals.ts';

/** What a file's outer structure says, before any of it is decoded. */
export interface Container {
  /** The decoding library's name for the format. */
  readonly format: string;
  /** An MP4's table of contents. Phones store it last, but the decoder needs it first. */
  readonly index?: Uint8Array;
  /** A FLAC's own count of its samples, and their rate. */
  readonly declared?: { readonly length: number; readonly rate: number };
}

/** The library also plays music modules and cinema tracks, which nobody records speech in. */
const FORMATS = 'aac aiff amr avi caf flac m4a mkv mp3 oga opus wav webm wma wv'.split(' ');
const HEAD_BYTES = 4096;
/** Some recorders count their header into the size of the sound. */
const SLACK_BYTES = 256;
/** What programs that cannot seek write for a size: ffmpeg, arecord, and SoX (rounded to whole samples). */
const isPlaceholder = (size: number) => size === 0xffff_ffff || (size >= 0x7eff_0000 && size <= 0x8000_0000);
const MOST_OGG_PAGE_BYTES = 65_307;

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);

/** Decoders quietly return what there is of an incomplete file, so completeness is checked here. */
export function inspectContainer(source: ByteSource): Container {
  if (source.size === 0) throw empty();
  const head = source.read(0, HEAD_BYTES).slice();
  const magic = bufferOf(head).toString('latin1', 0, 4);
  if (magic === 'NIST') throw unsupportedFormat('NIST SPHERE');
  if (magic === '.snd') throw unsupportedFormat('Sun AU');
  const format = audioType(head);
  // A text file in UTF-16 starts with the same bits as an MPEG frame.
  if (format === undefined || magic.startsWith('\xff\xfe')) throw notAudio();
  if (!FORMATS.includes(format)) throw unsupportedFormat(format.toUpperCase());

  if (format === 'm4a') return { format, index: mp4Index(source) };
  if (magic === 'fLaC') return { format, declared: flacStreamInfo(bufferOf(head)) };
  if (magic === 'OggS') checkLastOggPage(source);
  if (format === 'wav') checkSoundChunk(source, 'data', (chunk) => chunk.readUInt32LE(4));
  if (format === 'aiff') checkSoundChunk(source, 'SSND', (chunk) => chunk.readUInt32BE(4));
  return { format };
}

/** WAV and AIFF are both a list of chunks, each with a name and a size. */
function checkSoundChunk(source: ByteSource, soundName: string, sizeOf: (chunk: Buffer) => number): void {
  let largeSize = 0;
  for (let offset = 12; offset + 8 <= source.size;) {
    const chunk = bufferOf(source.read(offset, 24));
    const name = chunk.toString('latin1', 0, 4);
    const size = sizeOf(chunk);
    if (name === 'ds64' && chunk.length === 24) largeSize = Number(chunk.readBigUInt64LE(16));
    if (name === soundName) {
      if (offset + 8 + (isPlaceholder(size) ? largeSize : size) > source.size + SLACK_BYTES) break;
      return;
    }
    offset += 8 + size;
    if (size % 2 === 1 && source.read(offset, 1)[0] === 0) offset++;
  }
  throw truncated();
}

function mp4Index(source: ByteSource): Uint8Array {
  let index: Uint8Array | undefined;
  for (let offset = 0; offset + 16 <= source.size;) {
    const box = bufferOf(source.read(offset, 16));
    const name = box.toString('latin1', 4, 8);
    // A size of 1 is followed by the true one; 0 runs to the end of the file.
    const size = box.readUInt32BE(0) === 1 ? Number(box.readBigUInt64BE(8)) : box.readUInt32BE(0);
    if (offset + size > source.size && ['moov', 'moof', 'mdat'].includes(name)) throw truncated();
    if (name === 'moov') index ??= source.read(offset, size);
    if (size < 8) break;
    offset += size;
  }
  if (!index) throw truncated();
  return index;
}

function checkLastOggPage(source: ByteSource): void {
  const tail = bufferOf(source.read(Math.max(0, source.size - MOST_OGG_PAGE_BYTES), MOST_OGG_PAGE_BYTES));
  const page = tail.subarray(Math.max(0, tail.lastIndexOf('OggS\0')));
  const headerBytes = 27 + (page.at(26) ?? 0);
  const pageBytes = page.subarray(27, headerBytes).reduce((sum, segment) => sum + segment, headerBytes);
  if (pageBytes > page.length) throw truncated();
}

function flacStreamInfo(head: Buffer): Container['declared'] {
  if (head.length < 42) throw truncated();
  const length = head.readUIntBE(21, 5) % 2 ** 36;
  return length > 0 ? { length, rate: head.readUIntBE(18, 3) >> 4 } : undefined;
}
