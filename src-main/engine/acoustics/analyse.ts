import { durationOf, excerpt, type Sound } from '../signal/sound.ts';
import { cepstralPeakProminence } from './cepstral-peak.ts';
import { frameCount, onGrid, undefinedFrames } from './grid.ts';
import { trackHarmonicity } from './harmonicity.ts';
import { pitchSpectrum } from './pitch-contour.ts';
import { prepare, removeHiss } from './prepare.ts';
import { findPulses } from './pulses.ts';
import { findSyllables } from './syllables.ts';
import type { Tracks } from './tracks.ts';
import { findVoice } from './voice.ts';
import { trackVoicedSpectrum } from './voiced-spectrum.ts';

/** Seconds. The search for pulses reads no further than this beyond the spoken stretch. */
const PULSE_MARGIN = 0.06;

/** Takes a sound of any rate and length. Whether it is fit to be scored is for the quality gate to say. */
export function analyse(sound: Sound): Tracks {
  const prepared = prepare(sound);
  const prominences = undefinedFrames(frameCount(prepared));
  const voice = findVoice(prepared, (frame, spectrum) => {
    prominences[frame] = cepstralPeakProminence(spectrum);
  });
  const { speech, bands } = voice;
  const pitch = voice.pitch.values;
  const { samples } = prepared;
  fitToVoice(prominences, pitch, samples);
  const harmonicity = trackHarmonicity(samples, pitch);
  const voicedSpectrum = trackVoicedSpectrum(samples, pitch, bands.power);
  // Last of all, since the others need the whole band.
  if (speech)
    removeHiss(excerpt(prepared, { start: speech.start - PULSE_MARGIN, end: speech.end + PULSE_MARGIN }));
  return {
    ...voice,
    ...voicedSpectrum,
    duration: durationOf(sound),
    syllables: speech ? findSyllables(bands, pitch, speech) : [],
    harmonicity: onGrid(harmonicity),
    cepstralPeak: onGrid(prominences),
    pulses: findPulses(samples, pitch),
  };
}

/** The path through the pitch candidates unvoices some frames that seemed voiced, and voices a few others. */
function fitToVoice(prominences: Float32Array, pitch: Float32Array, samples: Float32Array): void {
  for (let frame = 0; frame < pitch.length; frame++) {
    if (Number.isNaN(pitch[frame])) prominences[frame] = NaN;
    else if (Number.isNaN(prominences[frame]))
      prominences[frame] = cepstralPeakProminence(pitchSpectrum(samples, frame));
  }
}
