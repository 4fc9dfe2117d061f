import { c45 } from './classifiers/c45.ts';
import { decisionTable } from './classifiers/decision-table.ts';
import { naiveBayes } from './classifiers/naive-bayes.ts';
import { nearestNeighbour } from './classifiers/nearest-neighbour.ts';
import { perceptron } from './classifiers/perceptron.ts';
import { ripper } from './classifiers/ripper.ts';
import { linearSvm, rbfSvm } from './classifiers/svm.ts';
import { tunedSvm } from './classifiers/tuned-svm.ts';
import type { FeatureSetName } from './features/sets.ts';
import type { Learner, Step } from './learner.ts';
import { threeClassifier, twoLevel } from './planet/two-level.ts';
import { waterfall } from './planet/waterfall.ts';
import { balancing, resample, smote } from './steps/balancing.ts';
import { selectByCorrelation } from './steps/correlation-selection.ts';
import { rankByMrmr } from './steps/mrmr.ts';
import { rangeScaling, standardising } from './steps/scaling.ts';
import { selecting } from './steps/selection.ts';
import { speakerStandardising } from './steps/speaker-scaling.ts';
import {
  automataAlone,
  cognitiveDistanceFeatures,
  editDistanceFeatures,
  EQUAL_WEIGHTS,
} from './thesis/automata.ts';
import { fusion, THESIS_WEIGHTS } from './thesis/automata.ts';
import { errorPrevention } from './thesis/error-prevention.ts';

/** What follows the colon of a name. Each call takes the next setting, or gives the default if there is none. */
export interface Settings {
  weight(usual: number): number;
  positive(usual: number): number;
  count(usual: number): number;
  classifier(usual: string): Learner;
  /** A classifier that is no setting, scaled as the rest of the method calls for. */
  named(name: string): Learner;
  /** Takes all that are left. */
  classes(): string[];
}

export interface Entry<Part> {
  readonly summary: string;
  /** As help shows them. */
  readonly settings?: string;
  /** The feature set of a method that has this part, unless another is asked for. */
  readonly set?: FeatureSetName;
  build(settings: Settings): Part;
}

interface StepEntry extends Entry<Step> {
  readonly scales?: 'together' | 'by-speaker';
  /** No earlier step has scaled what it adds. */
  readonly addsFeatures?: true;
}

interface ClassifierEntry extends Entry<Learner> {
  /** Comes first unless the method's own steps scale every feature. */
  readonly scaling?: Step;
}

export const STEPS: Readonly<Record<string, StepEntry>> = {
  range: { summary: 'scale each feature to a range of 1', scales: 'together', build: () => rangeScaling },
  standard: { summary: 'standardise each feature', scales: 'together', build: () => standardising },
  speaker: {
    summary: 'standardise within each speaker, without labels',
    scales: 'by-speaker',
    build: () => speakerStandardising,
  },
  cfs: { summary: 'correlation-based selection', build: () => selecting(selectByCorrelation) },
  mrmr: {
    summary: 'selection by minimal redundancy and maximal relevance',
    settings: 'FEATURES',
    set: 'gtm',
    build(settings) {
      const count = settings.count(100);
      return selecting((data, seed) => rankByMrmr(data, count, seed));
    },
  },
  resample: { summary: 'draw the classes equally often', build: () => balancing(resample) },
  smote: { summary: 'fill the smaller classes with synthetic takes', build: () => balancing(smote) },
  fusion: {
    summary: 'add the distances to automata as features',
    set: 'is09',
    addsFeatures: true,
    build: () => fusion,
  },
  decompose: {
    summary: 'tell the most confused classes apart in a second step',
    settings: 'CLASS,…',
    build: (settings) => errorPrevention(settings.classes(), false),
  },
  prevent: {
    summary: 'decompose, and count weak minority classes twice',
    settings: 'CLASS,…',
    build: (settings) => errorPrevention(settings.classes(), true),
  },
};

export const CLASSIFIERS: Readonly<Record<string, ClassifierEntry>> = {
  c45: { summary: 'C4.5 decision tree', build: () => c45 },
  ripper: { summary: 'RIPPER rules', build: () => ripper },
  mlp: { summary: 'multilayer perceptron', scaling: standardising, build: () => perceptron },
  svm: {
    summary: 'linear support vector machine',
    settings: 'COST',
    scaling: rangeScaling,
    build: (settings) => linearSvm(settings.positive(1)),
  },
  'svm-rbf': {
    summary: 'support vector machine with a Gaussian kernel',
    settings: 'COST,WIDTH',
    scaling: standardising,
    build: (settings) => rbfSvm(settings.positive(1), settings.positive(1)),
  },
  'svm-tuned': {
    summary: 'the same, with its settings chosen in inner folds',
    scaling: standardising,
    build: () => tunedSvm,
  },
  bayes: { summary: 'naive Bayes on discretised features', build: () => naiveBayes },
  nearest: {
    summary: 'nearest neighbour, Euclidean',
    scaling: rangeScaling,
    build: () => nearestNeighbour('Euclidean'),
  },
  'nearest-manhattan': {
    summary: 'nearest neighbour, Manhattan',
    scaling: rangeScaling,
    build: () => nearestNeighbour('Manhattan'),
  },
  table: { summary: 'decision table', build: () => decisionTable },
  automata: { summary: 'the nearest tree automaton', build: () => automataAlone },
  'tgi+1': {
    summary: 'C4.5 on the distances to automata',
    build: () => editDistanceFeatures(EQUAL_WEIGHTS)(c45),
  },
  'tgi+2': {
    summary: "the same, with more weight on each class's selected features",
    settings: 'OTHER,SELECTED',
    build(settings) {
      const other = settings.weight(THESIS_WEIGHTS.other);
      return editDistanceFeatures({ other, selected: settings.positive(THESIS_WEIGHTS.selected) })(c45);
    },
  },
  'tgi+c': { summary: 'tgi+1 with the subpattern rule', build: () => cognitiveDistanceFeatures(c45) },
  'two-level': {
    summary: 'the commonest class first, then a resampled classifier',
    settings: 'FIRST,SECOND',
    set: 'is09',
    build: (settings) => twoLevel(settings.classifier('svm'), settings.classifier('svm')),
  },
  'three-classifier': {
    summary: 'the commonest class first, then a classifier for each answer',
    settings: 'FIRST,YES,NO',
    set: 'is09',
    build: (settings) =>
      threeClassifier(settings.classifier('svm'), [settings.classifier('svm'), settings.classifier('svm')]),
  },
  waterfall: {
    summary: 'one class at a time, by linear SVMs',
    settings: 'CLASS,…',
    set: 'is09',
    build: (settings) => waterfall(settings.named('svm'), settings.named('svm'), settings.classes()),
  },
  'waterfall-bayes': {
    summary: 'the same, with naive Bayes after the first class',
    settings: 'CLASS,…',
    set: 'is09',
    build: (settings) => waterfall(settings.named('svm'), settings.named('bayes'), settings.classes()),
  },
};

/** Whole methods that have a name of their own. */
export const SHORTHANDS: Readonly<Record<string, { readonly method: string; readonly set: FeatureSetName }>> =
  {
    eseda: { method: 'cfs/mlp', set: 'eseda' },
    'eseda+': { method: 'prevent/cfs/mlp', set: 'eseda' },
    best: { method: 'speaker/svm-tuned', set: 'wide' },
    'best-absolute': { method: 'svm-tuned', set: 'wide' },
  };
