import decodeAudio, { type StreamDecoder } from 'audio-decode';
import { Problem } from '../engine/problem.ts';
import { MAX_RECORDING_MINUTES, MAX_SAMPLE_RATE, MIN_SAMPLE_RATE } from '../engine/quality/limits.ts';
import { chunksOf, type ByteSource } from './byte-source.ts';
import { inspectContainer, type Container } from './container.ts';
import {
  damaged,
  empty,
  lowSampleRate,
  noAudioTrack,
  tooLong,
  truncated,
  unsupportedFormat,
} from './refusals.ts';

/** The next stretch of a recording. While its channels are equal, a decoder may give them as one. */
export interface Block {
  readonly channels: readonly Float32Array[];
  readonly rate: number;
  /** Samples before this block. */
  readonly offset: number;
  /** The share of the file that has been read, from 0 to 1. */
  readonly progress: number;
}

/** The Matroska reader copies what is left of a chunk after each packet, so it gets small ones. */
const chunkBytesFor = (format: string) => 1024 * (format === 'webm' || format === 'mkv' ? 16 : 512);
const MAX_SECONDS = 60 * MAX_RECORDING_MINUTES;
/** After this much, the least yield of a chunk is trusted to foretell that a file is too long. */
const FORECAST_BYTES = 2 * 2 ** 20;
const FORECAST_MARGIN = 1.02;
/** A larger file that gives no samples had some. */
const MOST_HEADER_BYTES = 2048;
const CODEC_NAMES: Partial<Record<string, string>> = { '0x31': 'GSM 6.10', '0x50': 'MPEG', '0x55': 'MP3' };

const decoders = decodeAudio as unknown as Record<string, () => Promise<StreamDecoder>>;

/** Starting a FLAC decoder takes three times as long as decoding a take, and a whole file resets it. */
let idleFlacDecoder: StreamDecoder | undefined;

/** Decodes a file from start to end. Throws a Problem where it is incomplete, damaged or past a limit. */
export async function* decodeBlocks(source: ByteSource): AsyncGenerator<Block> {
  const container = inspectContainer(source);
  const { declared } = container;
  if (declared && declared.length > MAX_SECONDS * declared.rate) throw tooLong();

  const chunkBytes = chunkBytesFor(container.format);
  let offset = 0;
  let rate = 0;
  let chunks = 0;
  let leastYield = Infinity;
  for await (const { channelData: channels, sampleRate } of decodeChunks(source, container)) {
    const length = channels.at(0)?.length ?? 0;
    const bytesLeft = Math.max(0, source.size - ++chunks * chunkBytes);
    // The first chunk may be mostly header or cover art.
    if (chunks > 1) leastYield = Math.min(leastYield, length / chunkBytes);
    if (length === 0) continue;

    rate ||= sampleRate;
    if (sampleRate !== rate || !(rate > 0 && rate <= MAX_SAMPLE_RATE)) throw damaged();
    if (rate < MIN_SAMPLE_RATE) throw lowSampleRate(rate);
    const foretold =
      chunks * chunkBytes >= FORECAST_BYTES && !declared ? (bytesLeft * leastYield) / FORECAST_MARGIN : 0;
    if (offset + length + foretold > MAX_SECONDS * rate) throw tooLong();
    yield { channels, rate, offset, progress: 1 - bytesLeft / source.size };
    offset += length;
  }
  if (declared && offset < declared.length) throw truncated();
  if (offset === 0) throw source.size > MOST_HEADER_BYTES ? damaged() : empty();
}

/** One result for each chunk of the file, then what the decoder held back. */
async function* decodeChunks(source: ByteSource, { format, index, declared }: Container) {
  let decoder: StreamDecoder | undefined;
  try {
    if (declared) [decoder, idleFlacDecoder] = [idleFlacDecoder, undefined];
    decoder ??= await decoders[format]();
    if (index) await decoder(index);
    for (const chunk of chunksOf(source, chunkBytesFor(format))) {
      const decoded = await decoder(chunk);
      yield decoded;
      if (declared && chunk.length === source.size && decoded.channelData.at(0)?.length === declared.length) {
        [decoder, idleFlacDecoder] = [idleFlacDecoder, decoder];
        return;
      }
    }
    yield await decoder();
  } catch (error) {
    throw error instanceof Problem ? error : decoderProblem(error, format);
  } finally {
    decoder?.free();
  }
}

/** The library tells its failures apart by their messages alone. */
function decoderProblem(error: unknown, format: string): Problem {
  const message = String(error);
  if (/no audio/i.test(message)) return noAudioTrack();
  if (!/unsupported/i.test(message)) return damaged(error);
  const codec = message.replaceAll("'", '').trim().split(' ').at(-1) ?? '';
  return unsupportedFormat(`${format.toUpperCase()} (${CODEC_NAMES[codec] ?? codec.toUpperCase()})`);
}

/** A block that was given as one channel stands for them all. */
export function channelOf({ channels }: Block, channel: number): Float32Array {
  return channels[channel % channels.length];
}
