import type { Sound } from '../engine/signal/sound.ts';
import { channelOf, decodeBlocks, type Block } from './blocks.ts';
import { sourceOf, withFile, type ByteSource } from './byte-source.ts';
import { ChannelMeter } from './channel-meter.ts';

/** A longer recording is decoded twice, rather than held in all its channels until the strongest is known. */
const MOST_HELD_SAMPLES = 2 ** 25;

/** The strongest channel of an audio or video file. Throws a Problem that says why there is none. */
export function decode(bytes: Uint8Array): Promise<Sound> {
  return decodeSource(sourceOf(bytes));
}

export function decodeFile(path: string): Promise<Sound> {
  return withFile(path, decodeSource);
}

async function decodeSource(source: ByteSource): Promise<Sound> {
  const meter = new ChannelMeter();
  let held: Block[] | null = [];
  for await (const block of decodeBlocks(source)) {
    meter.add(block);
    if (meter.length * block.channels.length > MOST_HELD_SAMPLES) held = null;
    held?.push(block);
  }
  return joinBlocks(held ?? decodeBlocks(source), meter);
}

/** The strongest channel of the blocks that `meter` has measured. */
export async function joinBlocks(
  blocks: Block[] | AsyncIterable<Block>,
  meter: ChannelMeter,
): Promise<Sound> {
  const { strongest, length, rate } = meter;
  if (Array.isArray(blocks) && blocks.length === 1) return { samples: channelOf(blocks[0], strongest), rate };
  const samples = new Float32Array(length);
  for await (const block of blocks) samples.set(channelOf(block, strongest), block.offset);
  return { samples, rate };
}
