import { analyse } from '../../../engine/acoustics/analyse.ts';
import { RATE } from '../../../engine/acoustics/grid.ts';
import { prepare } from '../../../engine/acoustics/prepare.ts';
import type { Tracks } from '../../../engine/acoustics/tracks.ts';
import { ENGINE_VERSION } from '../../../engine/analysis.ts';
import { resample } from '../../../engine/signal/resample.ts';
import { mean, standardDeviation } from '../../../engine/signal/statistics.ts';
import { steps } from '../contours.ts';
import { type Distribution, distributionOf } from '../distribution.ts';
import { defineSet } from '../feature-set.ts';
import { group, joinGroups, type Statistics } from '../group.ts';
import { is09 } from '../is09/is09.ts';
import { accentTimes } from './accents.ts';
import { PARAMETERS, trackVoiceQuality, type VoiceQuality } from './voice-quality.ts';

interface Take {
  readonly tracks: Tracks;
  readonly quality: VoiceQuality;
}

const ELEVEN: Statistics<Distribution> = {
  mean: ({ mean }) => mean,
  sd: ({ deviation }) => deviation,
  median: ({ quantile }) => quantile(0.5),
  max: ({ max }) => max,
  min: ({ min }) => min,
  range: ({ range }) => range,
  q1: ({ quantile }) => quantile(0.25),
  q3: ({ quantile }) => quantile(0.75),
  iqr: ({ quantile }) => quantile(0.75) - quantile(0.25),
  skewness: ({ skewness }) => skewness,
  kurtosis: ({ kurtosis }) => kurtosis,
};

const durations = (name: string, timesOf: (tracks: Tracks) => readonly number[]) =>
  group({
    name,
    path: ['prosodic', 'rhythm'],
    absence: 'too-little-speech',
    source: ({ tracks }: Take) => steps(timesOf(tracks)),
    statistics: { mean, sd: standardDeviation },
  });

const added = joinGroups([
  ...PARAMETERS.map((name) =>
    group({
      name,
      path: ['segmental', 'voice_quality', name],
      absence: 'too-little-voicing',
      source: ({ quality }: Take) => distributionOf(quality[name]),
      statistics: ELEVEN,
    }),
  ),
  durations('accent_group_duration', ({ pitch }) => accentTimes(pitch)),
  durations('syllable_duration', ({ syllables }) => syllables),
]);

/** The challenge's 384 features, and 70 of voice quality and rhythm (Planet et al. 2009, 3.1). */
export const gtm = defineSet({
  version: `1.${is09.version}.${ENGINE_VERSION}`,
  features: [...is09.features, ...added.features],
  extract(recorded) {
    const sound = resample(recorded, RATE);
    const tracks = analyse(sound);
    const quality = trackVoiceQuality(prepare(sound).samples, tracks);
    return [...is09.extract(sound), ...added.measure({ tracks, quality })];
  },
});
