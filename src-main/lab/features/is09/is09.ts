import type { Absence } from '../../../engine/measure.ts';
import { delta, smooth } from '../contours.ts';
import { defineSet, measureOr } from '../feature-set.ts';
import { summarise, type Summary } from '../summary.ts';
import { CEPSTRAL_COEFFICIENTS, describeFrames, type Descriptors } from './descriptors.ts';

interface Descriptor {
  readonly name: string;
  /** What follows the name of a cepstral coefficient: `[1]`. */
  readonly index?: string;
  /** Its place in the grammar of Sidorova 2009, 5.2.1. */
  readonly path: readonly [string, string];
  readonly absence?: Absence;
  readonly of: (descriptors: Descriptors) => Float32Array;
}

// Names and order are those of the challenge's data, so that tables can be exchanged with other tools.
const DESCRIPTORS: readonly Descriptor[] = [
  { name: 'pcm_RMSenergy', path: ['prosodic', 'energy'], of: ({ energy }) => energy },
  ...Array.from({ length: CEPSTRAL_COEFFICIENTS }, (_, i): Descriptor => {
    return {
      name: 'pcm_fftMag_mfcc',
      index: `[${i + 1}]`,
      path: ['segmental', 'mfcc'],
      of: ({ cepstra }) => cepstra[i],
    };
  }),
  { name: 'pcm_zcr', path: ['prosodic', 'zero_crossings'], of: ({ zeroCrossings }) => zeroCrossings },
  { name: 'voiceProb', path: ['segmental', 'harmonicity'], of: ({ voicing }) => voicing },
  { name: 'F0', path: ['prosodic', 'pitch'], absence: 'too-little-voicing', of: ({ pitch }) => pitch },
];

const FUNCTIONALS = Object.entries<keyof Summary>({
  max: 'max',
  min: 'min',
  range: 'range',
  maxPos: 'maxPosition',
  minPos: 'minPosition',
  amean: 'mean',
  linregc1: 'slope',
  linregc2: 'intercept',
  linregerrQ: 'lineError',
  stddev: 'deviation',
  skewness: 'skewness',
  kurtosis: 'kurtosis',
});

/** The last two frames have no delta of their own, and the challenge's data leaves them out everywhere. */
const UNFINISHED_FRAMES = 2;

function featuresOf(suffix: '' | '_de') {
  return DESCRIPTORS.flatMap(({ name, index = '', path: [kind, group] }) =>
    FUNCTIONALS.map(([functional]) => ({
      name: `${name}_sma${suffix}${index}_${functional}`,
      path: [kind, suffix ? `${group}_delta` : group, ...(index ? [index.slice(1, -1)] : [])],
    })),
  );
}

/** The 384 features of the Interspeech 2009 Emotion Challenge (Sidorova 2009, 5.1). */
export const is09 = defineSet({
  version: '1',
  features: [...featuresOf(''), ...featuresOf('_de')],
  extract(sound) {
    const descriptors = describeFrames(sound);
    const contours = DESCRIPTORS.map(({ of }) => smooth(of(descriptors)));
    return [...contours, ...contours.map(delta)].flatMap((contour, i) => {
      const { absence = 'too-little-speech' } = DESCRIPTORS[i % DESCRIPTORS.length];
      const summary = summarise(contour.subarray(0, -UNFINISHED_FRAMES));
      return FUNCTIONALS.map(([, statistic]) => measureOr(absence, summary[statistic]));
    });
  },
});
