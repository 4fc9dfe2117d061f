import loadSpeex from '@echogarden/speex-resampler-wasm/simd';
import { durationOf, type Sound } from './sound.ts';

const speex = await loadSpeex();

/** Flat to 80% of the lower Nyquist frequency, with aliases 80 dB down. */
const QUALITY = 4;
/** Samples that cross into the module at a time, so that its heap never grows with the sound. */
const CHUNK = 16_384;
const input = speex._malloc(4 * CHUNK);
const output = speex._malloc(4 * CHUNK);
const inputCount = speex._malloc(4);
const outputCount = speex._malloc(4);

/**
 * The module tabulates its filter only for a ratio whose numerator is at most 8, and otherwise interpolates it at
 * four times the cost. So 44.1 kHz reaches 16 kHz sooner in steps: by 4/7, 5/7 and 8/9.
 */
const DETOUR = { from: [44_100, 88_200], through: [25_200, 18_000], to: 16_000 };

/** The same sound at another rate, with no delay. Returns `sound` itself if it already has that rate. */
export function resample(sound: Sound, rate: number): Sound {
  if (sound.rate === rate) return sound;
  const stops = rate === DETOUR.to && DETOUR.from.includes(sound.rate) ? DETOUR.through : [];
  const length = Math.round((sound.samples.length * rate) / sound.rate);
  const last = stops.reduce((step, stop) => convert(step, stop, Math.ceil(durationOf(step) * stop)), sound);
  return convert(last, rate, length);
}

function convert(sound: Sound, rate: number, length: number): Sound {
  const state = speex._speex_resampler_init(1, sound.rate, rate, QUALITY, 0);
  if (state === 0) throw new RangeError(`Cannot resample from ${sound.rate} Hz to ${rate} Hz.`);
  speex._speex_resampler_skip_zeros(state);

  const samples = new Float32Array(length);
  const { HEAPF32: floats, HEAPU32: counts } = speex;
  for (let read = 0, written = 0; written < samples.length;) {
    const chunk = sound.samples.subarray(read, read + CHUNK);
    floats.set(chunk, input / 4);
    // Zeros after the end flush the filter.
    floats.fill(0, input / 4 + chunk.length, input / 4 + CHUNK);
    counts[inputCount / 4] = CHUNK;
    counts[outputCount / 4] = Math.min(CHUNK, samples.length - written);
    speex._speex_resampler_process_float(state, 0, input, inputCount, output, outputCount);
    samples.set(floats.subarray(output / 4, output / 4 + counts[outputCount / 4]), written);
    read += counts[inputCount / 4];
    written += counts[outputCount / 4];
  }
  speex._speex_resampler_destroy(state);
  return { samples, rate };
}
