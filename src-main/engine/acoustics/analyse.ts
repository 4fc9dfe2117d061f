import { durationOf, type Sound } from '../signal/sound.ts';
import { cepstralPeakProminence } from './cepstral-peak.ts';
import { frameCount, onGrid, undefinedFrames } from './grid.ts';
import { trackHarmonicity } from './harmonicity.ts';
import { measureLevels } from './levels.ts';
import { findPitch } from './pitch.ts';
import { prepare } from './prepare.ts';
import { findPulses } from './pulses.ts';
import { BAND_EDGES, trackSpectrum } from './spectrum.ts';
import { findSpokenStretch } from './spoken-stretch.ts';
import { findSyllables } from './syllables.ts';
import type { Tracks } from './tracks.ts';

/** Takes a sound of any rate and length. Whether it is fit to be scored is for the quality gate to say. */
export function analyse(sound: Sound): Tracks {
  const prepared = prepare(sound);
  const { samples } = prepared;
  const cepstralPeak = undefinedFrames(frameCount(prepared));
  const { pitch, voicing } = findPitch(prepared, (frame, power) => {
    cepstralPeak[frame] = cepstralPeakProminence(power);
  });
  const { intensity, bandPower, formants } = trackSpectrum(samples, pitch);
  const levels = measureLevels(intensity, bandPower, pitch);
  const { speech, pauses } = findSpokenStretch(intensity, pitch, levels);
  return {
    duration: durationOf(sound),
    speech,
    pauses,
    noiseFloor: levels.noiseFloor,
    speechLevel: levels.speechLevel,
    syllables: speech ? findSyllables(bandPower, pitch, speech) : [],
    intensity: onGrid(intensity),
    bands: { edges: BAND_EDGES, power: bandPower, noise: levels.bandNoise },
    voicing: onGrid(voicing),
    pitch: onGrid(pitch),
    harmonicity: onGrid(trackHarmonicity(samples, pitch)),
    cepstralPeak: onGrid(cepstralPeak.map((prominence, frame) => (pitch[frame] > 0 ? prominence : NaN))),
    formants,
    pulses: findPulses(samples, pitch),
  };
}
