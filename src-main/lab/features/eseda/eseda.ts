import { RATE } from '../../../engine/acoustics/grid.ts';
import { ENGINE_VERSION } from '../../../engine/analysis.ts';
import { resample } from '../../../engine/signal/resample.ts';
import type { Sound } from '../../../engine/signal/sound.ts';
import { defined, mean, median, sum } from '../../../engine/signal/statistics.ts';
import { defineSet } from '../feature-set.ts';
import { group, joinGroups, type Statistics } from '../group.ts';
import { melOf } from '../mel.ts';
import { crossCorrelation, longAutocorrelation, shortAutocorrelation } from './correlators.ts';
import { firstFormant, RESONANCES } from './first-formant.ts';
import { envelopeCorrelations, GNE_BANDS } from './glottal-to-noise.ts';
import { pressureLevel, trackIntensity } from './intensity.ts';
import { longTermSpectrum, pitchCorrectedSpectrum } from './long-term-spectrum.ts';
import { findPeriodicity, harmonicityOf, pitchOf } from './periodicity.ts';
import { pulseTimes } from './point-process.ts';
import { spinetPitch } from './spinet.ts';
import { JITTER, max, meanLevel, melodyOf, min, PITCH, PULSES, sd, SPECTRUM, trend } from './statistics.ts';
import { subharmonicPitch } from './subharmonic-summation.ts';

/** The analyses that more than one group reads. */
function analyse(sound: Sound) {
  const { samples } = resample(sound, RATE);
  const byAutocorrelation = pitchOf(findPeriodicity(samples, shortAutocorrelation));
  const crossed = findPeriodicity(samples, crossCorrelation);
  const pulses = pulseTimes(samples, byAutocorrelation);
  return { samples, byAutocorrelation, crossed, byCrossCorrelation: pitchOf(crossed), pulses };
}

type Take = ReturnType<typeof analyse>;

// The branches are those of the grammar in 4.2.1 of the thesis, which has none for the long-term spectra.
const PLACES = {
  pitch: { kind: 'prosodic', absence: 'too-little-voicing' },
  intensity: { kind: 'prosodic', absence: 'too-little-speech' },
  energy: { kind: 'prosodic', absence: 'too-little-speech' },
  jitter: { kind: 'segmental', absence: 'too-little-voicing' },
  formants: { kind: 'segmental', absence: 'too-little-speech' },
  harmonicity: { kind: 'segmental', absence: 'too-little-speech' },
  spectrum: { kind: 'segmental', absence: 'too-little-voicing' },
} as const;

function listed<Source>(
  name: string,
  branch: keyof typeof PLACES,
  source: (take: Take) => Source,
  statistics: Statistics<Source>,
) {
  const { kind, absence } = PLACES[branch];
  const path = name === branch ? [kind, branch] : [kind, branch, name];
  return group({ name, path, absence, source, statistics });
}

/** Density times the speed of sound, in kg/m²s. */
const AIR_IMPEDANCE = 400;
/** Hertz: the thesis's formant filter bank, of which it keeps only the dimensions. */
const FILTER_BANK = { lowest: 100, spacing: 50, probe: 1000 };

const nothing = () => null;

const { features, measure } = joinGroups([
  listed(
    'energy',
    'energy',
    ({ samples }) => ({
      energy: sum(samples.map((sample) => sample * sample)) / RATE,
      duration: samples.length / RATE,
    }),
    {
      total: ({ energy }) => energy,
      power: ({ energy, duration }) => energy / duration,
      total_in_air: ({ energy }) => energy / AIR_IMPEDANCE,
      power_in_air: ({ energy, duration }) => energy / duration / AIR_IMPEDANCE,
      intensity: ({ energy, duration }) => pressureLevel(energy / duration),
    },
  ),
  listed('gne', 'harmonicity', nothing, {
    lowest_x: () => 0.5,
    highest_x: () => GNE_BANDS + 0.5,
    lowest_y: () => 0.5,
    highest_y: () => GNE_BANDS + 0.5,
  }),
  listed(
    'f0',
    'pitch',
    (take) => defined(take.byCrossCorrelation.values).map((hertz) => 12 * Math.log2(hertz / 100)),
    {
      mean,
      min,
      max,
      sd,
    },
  ),
  listed('gne', 'harmonicity', ({ samples }) => envelopeCorrelations(samples), {
    rows: () => GNE_BANDS,
    columns: () => GNE_BANDS,
    row_distance: () => 1,
    column_distance: () => 1,
    sum,
  }),
  listed('intensity', 'intensity', ({ samples }) => defined(trackIntensity(samples).values), {
    mean: meanLevel,
    min,
    max,
    range: (levels) => max(levels) - min(levels),
    sd,
  }),
  listed('formant', 'formants', ({ samples }) => defined(firstFormant(samples)), {
    min,
    max,
    median,
    mean,
    sd,
    coefficients: () => 2 * RESONANCES,
  }),
  listed('harmonicity_cc', 'harmonicity', ({ crossed }) => defined(harmonicityOf(crossed)), {
    min,
    max,
    mean,
    sd,
  }),
  listed(
    'harmonicity_ac',
    'harmonicity',
    ({ samples }) => defined(harmonicityOf(findPeriodicity(samples, longAutocorrelation))),
    { min, max, mean, sd },
  ),
  listed('ltas', 'spectrum', ({ samples }) => longTermSpectrum(samples), SPECTRUM),
  listed(
    'ltas_corrected',
    'spectrum',
    ({ samples, pulses }) => pitchCorrectedSpectrum(samples, pulses),
    SPECTRUM,
  ),
  listed('pitch_ac', 'pitch', (take) => melodyOf(take.byAutocorrelation), PITCH),
  listed('pitch_cc', 'pitch', (take) => melodyOf(take.byCrossCorrelation), PITCH),
  listed('pulses', 'pitch', ({ pulses }) => pulses, PULSES),
  listed('jitter', 'jitter', ({ pulses }) => pulses, JITTER),
  listed('pitch_spinet', 'pitch', ({ samples }) => melodyOf(spinetPitch(samples)), { ...PITCH, trend }),
  listed('pitch_shs', 'pitch', ({ samples }) => melodyOf(subharmonicPitch(samples)), PITCH),
  listed('formant_filter', 'formants', nothing, {
    lowest_hz: () => FILTER_BANK.lowest,
    highest_hz: () => RATE / 2,
    count: () => (RATE / 2 - FILTER_BANK.lowest) / FILTER_BANK.spacing,
    distance: () => FILTER_BANK.spacing,
    in_hertz: () => FILTER_BANK.probe,
    in_mel: () => melOf(FILTER_BANK.probe),
  }),
]);

/** The 116 features of the thesis's Appendix B, in the order of its numbers. docs/lab-features.md gives our reading. */
export const eseda = defineSet({
  version: `1.${ENGINE_VERSION}`,
  features,
  extract: (sound) => measure(analyse(sound)),
});
