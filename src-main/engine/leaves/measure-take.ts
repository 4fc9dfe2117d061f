import { jitter, shimmer } from '../acoustics/perturbation.ts';
import type { Tracks } from '../acoustics/tracks.ts';
import { defined, mean, median, quantile, sum } from '../signal/statistics.ts';
import type { Measures } from './measures.ts';
import type { QuantityId } from './quantities.ts';

/** Every quantity of the table, over the spoken stretch. */
export function measureTake(tracks: Tracks): Measures {
  const { speech, pauses, bands } = tracks;
  const hertz = defined(tracks.pitch.values);
  const semitones = hertz.map((value) => 12 * Math.log2(value));
  const levels = tracks.intensity.values.filter((_, frame) => tracks.pitch.values[frame] > 0);
  const duration = speech ? speech.end - speech.start : NaN;
  const count = bands.edges.length - 1;
  const power = (low: number, high: number) =>
    sum(
      bands.power.filter(
        (_, i) =>
          tracks.pitch.values[Math.floor(i / count)] > 0 &&
          bands.edges[i % count] >= low &&
          bands.edges[i % count] < high,
      ),
    );
  const values: Record<QuantityId, number> = {
    'pitch.median_hz': median(hertz),
    'pitch.range_st': quantile(semitones, 0.9) - quantile(semitones, 0.1),
    'pitch.final_st': median(semitones.slice(-15)) - median(semitones),
    'intensity.range_db': quantile(levels, 0.9) - quantile(levels, 0.1),
    'tempo.rate_sps': Math.max(1, tracks.syllables.length) / duration,
    'tempo.pause_pct': (100 * sum(pauses.map(({ start, end }) => end - start))) / duration,
    'spectrum.brightness_db': 10 * Math.log10(power(1000, 5000) / power(0, 1000)),
    'harmonicity.mean_db': mean(defined(tracks.harmonicity.values)),
    'perturbation.jitter_pct': 100 * jitter(tracks.pulses),
    'perturbation.shimmer_pct': 100 * shimmer(tracks.pulses),
    'formants.f1_hz': median(defined(tracks.formants[0].frequency.values)),
  };
  return {
    ...Object.fromEntries(
      Object.entries(values).map(([id, value]) => [
        id,
        Number.isFinite(value) ? value : 'too-little-voicing',
      ]),
    ),
    'tempo.syllables': Math.max(1, tracks.syllables.length),
  };
}
