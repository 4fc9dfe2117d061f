import { durationOf, type Sound } from '../signal/sound.ts';
import { cepstralPeakProminence } from './cepstral-peak.ts';
import { frameCount, onGrid, undefinedFrames } from './grid.ts';
import { trackHarmonicity } from './harmonicity.ts';
import { prepare, withoutHiss } from './prepare.ts';
import { findPulses } from './pulses.ts';
import { findSyllables } from './syllables.ts';
import type { Tracks } from './tracks.ts';
import { findVoice } from './voice.ts';
import { trackVoicedSpectrum } from './voiced-spectrum.ts';

/** Takes a sound of any rate and length. Whether it is fit to be scored is for the quality gate to say. */
export function analyse(sound: Sound): Tracks {
  const prepared = prepare(sound);
  const prominences = undefinedFrames(frameCount(prepared));
  const voice = findVoice(prepared, (frame, spectrum) => {
    prominences[frame] = cepstralPeakProminence(spectrum);
  });
  const { samples } = prepared;
  const pitch = voice.pitch.values;
  return {
    ...voice,
    duration: durationOf(sound),
    syllables: voice.speech ? findSyllables(voice.bands, pitch, voice.speech) : [],
    harmonicity: onGrid(trackHarmonicity(samples, pitch)),
    cepstralPeak: onGrid(prominences.map((prominence, frame) => (pitch[frame] > 0 ? prominence : NaN))),
    ...trackVoicedSpectrum(samples, pitch, voice.bands.power),
    pulses: findPulses(withoutHiss(samples), pitch),
  };
}
