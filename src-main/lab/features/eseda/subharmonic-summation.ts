import { STEP } from '../../../engine/acoustics/grid.ts';
import { peakBetween } from '../../../engine/acoustics/voicing.ts';
import { fftOfSize } from '../../../engine/signal/fft.ts';
import { cutFrame, hamming } from '../../../engine/signal/frames.ts';
import { timeOfFrame, type Track } from '../../../engine/signal/track.ts';
import { centredTrack, firstSample } from './frames.ts';
import { harmonicSieve } from './harmonic-sieve.ts';
import { LOW_RATE, lowBand, repeatsAt } from './low-band.ts';

/** Seconds. */
const WINDOW = 0.04;
const CEILING = 600;
const COMPRESSION = 0.84;
/** In bins. What lies further from a peak is taken for noise. */
const PEAK_REACH = 2;
/** Of the sound's peak amplitude. What repeats below this is the hum of the room. */
const SILENCE = 0.01;

const fft = fftOfSize(256);
const taper = hamming(WINDOW * LOW_RATE);
const frame = new Float32Array(taper.length);
const power = new Float32Array(fft.bins);
const peaks = new Float32Array(fft.bins);
const spectrum = new Float32Array(fft.bins);

/** The ear's loss of sensitivity towards the lowest frequencies. */
const sensitivity = (hertz: number) => 0.5 + Math.atan(3 * Math.log2(hertz / 65)) / Math.PI;

const likeliestPitch = harmonicSieve({
  lowest: 50,
  highest: LOW_RATE / 2,
  channels: fft.bins,
  channelOf: (hertz) => (hertz * fft.size) / LOW_RATE,
  weight: (rank, hertz) => COMPRESSION ** (rank - 1) * sensitivity(hertz),
});

/** Pitch by subharmonic summation (Hermes 1988), in hertz; NaN where the voice is off. */
export function subharmonicPitch(samples: Float32Array): Track {
  const low = lowBand(samples);
  const silence = SILENCE * peakBetween(low, 0, low.length);
  const track = centredTrack(samples, WINDOW, STEP);
  for (let i = 0; i < track.values.length; i++) {
    cutFrame(low, firstSample(track, i, frame.length, LOW_RATE), taper, frame);
    if (peakBetween(frame, 0, frame.length) <= silence) continue;
    fft.powerSpectrum(frame, power);
    enhancePeaks();
    const pitch = likeliestPitch(spectrum);
    if (pitch < CEILING && repeatsAt(low, timeOfFrame(track, i), pitch)) track.values[i] = pitch;
  }
  return track;
}

/** From `power` to `spectrum`: the amplitudes around its peaks, smoothed. */
function enhancePeaks(): void {
  const last = power.length - 1;
  peaks.fill(0);
  for (let bin = 1; bin < last; bin++) {
    if (power[bin] <= power[bin - 1] || power[bin] < power[bin + 1]) continue;
    const end = Math.min(last, bin + PEAK_REACH);
    for (let near = Math.max(0, bin - PEAK_REACH); near <= end; near++) peaks[near] = Math.sqrt(power[near]);
  }
  for (let bin = 1; bin < last; bin++) spectrum[bin] = (peaks[bin - 1] + 2 * peaks[bin] + peaks[bin + 1]) / 4;
}
