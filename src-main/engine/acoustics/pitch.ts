import { WaveformMatcher } from '../signal/correlation.ts';
import { decibels } from '../signal/decibels.ts';
import type { Sound } from '../signal/sound.ts';
import { clamp } from '../signal/statistics.ts';
import type { Track } from '../signal/track.ts';
import { frameCount, HOP, onGrid, RATE, undefinedFrames } from './grid.ts';
import { searchPath } from './path-search.ts';
import { PitchBand } from './pitch-band.ts';
import { CandidateFinder, Candidates } from './pitch-candidates.ts';
import { prepare } from './prepare.ts';
import type { Tracks } from './tracks.ts';

/** Hertz every 10 ms, NaN where the voice is off. The same as the pitch that `analyse` gives. */
export function trackPitch(sound: Sound): Track {
  return trackPeriodicity(prepare(sound)).pitch;
}

export function trackPeriodicity(sound: Sound): Pick<Tracks, 'pitch' | 'voicing' | 'harmonicity'> {
  const candidates = findCandidates(sound);
  const loudest = decibels(candidates.power.reduce((a, b) => Math.max(a, b), 0));
  const unvoiced = candidates.power.map((power) => 0.45 + 0.03 * Math.max(0, loudest - decibels(power) - 22));
  const pitch = searchPath(candidates, unvoiced);
  const harmonicity = undefinedFrames(pitch.length);
  const matcher = new WaveformMatcher(sound.samples);
  for (let frame = 0; frame < pitch.length; frame++) {
    if (Number.isNaN(pitch[frame])) continue;
    const period = RATE / pitch[frame];
    const length = Math.max(214, Math.round(period));
    const first = frame * HOP - Math.round((length + period) / 2);
    if (!matcher.match(first, length, Math.floor(period * 0.97), Math.ceil(period * 1.03))) continue;
    const share = clamp(matcher.similarity, 0.1, 0.9999);
    harmonicity[frame] = decibels(share / (1 - share));
  }
  return { pitch: onGrid(pitch), voicing: onGrid(candidates.periodicity), harmonicity: onGrid(harmonicity) };
}

function findCandidates(sound: Sound): Candidates {
  const band = new PitchBand(sound.rate);
  const finder = new CandidateFinder(band.rate);
  const frames = frameCount(sound);
  const margin = finder.reach + finder.hop;
  const samples = new Float32Array(frames * finder.hop + 2 * margin);
  samples.set(band.narrow(sound.samples), margin);

  const candidates = new Candidates(frames);
  for (let block = -1; block <= frames; block++) {
    finder.advance(samples, margin + block * finder.hop);
    if (block > 0) finder.collect(candidates, block - 1);
  }
  return candidates;
}
