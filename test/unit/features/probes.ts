/** A set's values for a sound, by name. */
export function valuesOf({ names, extract }, sound) {
  const values = extract(sound);
  return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

export function tone(hertz: number, amplitude: number, seconds = 1, rate = 16_000) {
  const sampleAt = (i: number) => amplitude * Math.sin((2 * Math.PI * hertz * (i + 0.25)) / rate);
  return { rate, samples: Float32Array.from({ length: seconds * rate }, (_, i) => sampleAt(i)) };
}
