// A source–filter voice whose every value is known, built without any of the engine's code.

export const VOWELS = {
  a: [730, 1090, 2440, 3500, 4500],
  e: [530, 1840, 2480, 3500, 4500],
  o: [570, 840, 2410, 3500, 4500],
  i: [390, 1990, 2550, 3500, 4500],
};
const BANDWIDTHS = [90, 110, 140, 200, 250];

/** Uniform from −1 to 1. */
export function seededNoise(seed = 1) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 31;
}

export const power = (samples) => samples.reduce((total, x) => total + x * x, 0) / samples.length;

function resonate(samples, rate, frequency, bandwidth) {
  const radius = Math.exp((-Math.PI * bandwidth) / rate);
  const b = 2 * radius * Math.cos((2 * Math.PI * frequency) / rate);
  const c = -radius * radius;
  for (let i = 0, last = 0, beforeLast = 0; i < samples.length; i++) {
    samples[i] = (1 - b - c) * samples[i] + b * last + c * beforeLast;
    beforeLast = last;
    last = samples[i];
  }
}

function shape(samples, rate, formants, damping) {
  // The glottis falls 12 dB an octave and the lips rise 6.
  resonate(samples, rate, 0, 200 * damping);
  for (let i = samples.length - 1; i > 0; i--) samples[i] -= samples[i - 1];
  formants.forEach((frequency, n) => resonate(samples, rate, frequency, BANDWIDTHS[n] * damping));
  // A real tract goes on resonating every kilohertz, which a digital one at 16 kHz gets from its mirror images.
  if (rate > 16_000) for (let hz = 5500; hz < rate / 2; hz += 1500) resonate(samples, rate, hz, hz / 4);
  return samples;
}

/** A windowed sinc, so that a pulse can lie between samples. */
function addPulse(samples, place, height) {
  for (let i = Math.max(0, Math.ceil(place - 16)); i < Math.min(samples.length, place + 16); i++) {
    const x = Math.PI * (i - place);
    samples[i] += height * (x === 0 ? 1 : Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / 16));
  }
}

function localChange(values) {
  const change = values.slice(1).reduce((total, value, i) => total + Math.abs(value - values[i]), 0);
  return change / (values.length - 1) / (values.reduce((a, b) => a + b) / values.length);
}

/**
 * A held vowel at −20 dB. `pitch` is hertz or a function of time; `jitter` and `shimmer` are roughly the local
 * ones asked for, and the result holds those of the very pulses; `harmonicity` is in dB;
 * `damping` widens the formants, so that a cycle rings less into the next.
 */
export function knownVoice({
  rate = 16_000,
  seconds = 1,
  pitch = 120,
  formants = VOWELS.a,
  jitter = 0,
  shimmer = 0,
  harmonicity = Infinity,
  damping = 1,
} = {}) {
  const noise = seededNoise();
  const pitchAt = typeof pitch === 'function' ? pitch : () => pitch;
  const source = new Float64Array(Math.round(seconds * rate));
  const [periods, heights] = [[], []];
  for (let time = 0.002; time < seconds; time += periods.at(-1)) {
    periods.push((1 + 1.5 * jitter * noise()) / pitchAt(time + 0.5 / pitchAt(time)));
    heights.push(1 + 1.5 * shimmer * noise());
    addPulse(source, time * rate, heights.at(-1));
  }
  const voice = shape(source, rate, formants, damping);
  const breath = shape(source.map(noise), rate, formants, damping);
  const voiceGain = 0.1 / Math.sqrt(power(voice));
  const breathGain = (0.1 * 10 ** (-harmonicity / 20)) / Math.sqrt(power(breath));
  return {
    rate,
    samples: Float32Array.from(voice, (x, i) => voiceGain * x + breathGain * breath[i]),
    jitter: localChange(periods),
    shimmer: localChange(heights),
  };
}

/** Sounds, and silences given in seconds, one after another. */
export function join(...parts) {
  const { rate } = parts.find((part) => typeof part !== 'number');
  const pieces = parts.map((part) => part.samples ?? new Float32Array(Math.round(part * rate)));
  return { rate, samples: Float32Array.from(pieces.flatMap((piece) => [...piece])) };
}

export function scale(sound, gainAt) {
  return { ...sound, samples: sound.samples.map((x, i) => x * gainAt(i / sound.rate)) };
}

/** Adds noise of `level` dB: white, or a rumble around `centre` hertz. */
export function addNoise(sound, level, centre?) {
  const noise = Float64Array.from(sound.samples, seededNoise(7));
  if (centre) resonate(noise, sound.rate, centre, centre / 2);
  const gain = 10 ** (level / 20) / Math.sqrt(power(noise));
  return { ...sound, samples: sound.samples.map((x, i) => x + gain * noise[i]) };
}

/** Swells and fades over 30 ms, as a syllable does. */
export function syllable(options) {
  const { seconds = 0.25 } = options;
  return scale(knownVoice({ ...options, seconds }), (time) =>
    Math.min(1, time / 0.03, (seconds - time) / 0.03),
  );
}
