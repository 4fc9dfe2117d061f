import { Biquad } from '../signal/biquad.ts';
import { resample } from '../signal/resample.ts';
import type { Sound } from '../signal/sound.ts';
import { RATE } from './grid.ts';

/** Hertz. Below lie a converter's offset and the rumble of the building. */
const LOWEST = 30;

/** The sound as every analysis takes it: at the engine's rate, and with nothing below the voice. */
export function prepare(sound: Sound): Sound {
  const { samples } = resample(sound, RATE);
  const filtered = new Float32Array(samples.length);
  new Biquad('high-pass', LOWEST / RATE).filter(samples, filtered);
  return { samples: filtered, rate: RATE };
}

/** Hertz. What lies above is kept by one microphone, codec or sample rate and lost by another. */
const HISS = 4000;

/** In place. Takes a prepared sound, or an excerpt of one. */
export function removeHiss({ samples }: Sound): void {
  new Biquad('low-pass', HISS / RATE).filter(samples, samples);
}
