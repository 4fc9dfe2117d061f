import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Dataset } from '../../src-main/lab/dataset.ts';

const JAR = '/usr/share/java/weka.jar';

export const hasWeka = existsSync(JAR);

/** Weka's counterpart of each classifier, with its defaults but for the RBF kernel, which is set as ours is. */
export const WEKA_CLASSIFIERS: Record<string, (features: number) => string[]> = {
  c45: () => ['trees.J48'],
  ripper: () => ['rules.JRip'],
  mlp: () => ['functions.MultilayerPerceptron'],
  svm: () => ['functions.SMO'],
  'svm-rbf': (features) => [
    'functions.SMO',
    '-N',
    '1',
    '-K',
    `weka.classifiers.functions.supportVector.RBFKernel -G ${1 / features}`,
  ],
  bayes: () => ['bayes.NaiveBayes', '-D'],
  nearest: () => ['lazy.IBk'],
  'nearest-manhattan': () => [
    'lazy.IBk',
    '-A',
    'weka.core.neighboursearch.LinearNNSearch -A weka.core.ManhattanDistance',
  ],
  table: () => ['rules.DecisionTable'],
};

/** The arguments of `java` that run a classifier. */
export function wekaArguments(classifier: string, { header }: Dataset): string[] {
  const [name, ...options] = WEKA_CLASSIFIERS[classifier](header.features.length);
  return ['-cp', JAR, `weka.classifiers.${name}`, ...options];
}

/** Calls `use` with an ARFF file for each dataset, and removes them after. */
export function withArff<T>(datasets: Dataset[], use: (paths: string[]) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'prosodia-weka-'));
  try {
    const paths = datasets.map(({ header, rows, labels }, i) => {
      const lines = [
        '@relation takes',
        ...header.features.map((_, k) => `@attribute f${k} numeric`),
        `@attribute class {${header.classes.map((_, label) => `c${label}`).join()}}`,
        '@data',
        ...rows.map((row, take) => `${row.join().replaceAll('NaN', '?')},c${labels[take]}`),
      ];
      writeFileSync(join(folder, `${i}.arff`), `${lines.join('\n')}\n`);
      return join(folder, `${i}.arff`);
    });
    return use(paths);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const java = (args: string[]) =>
  execFileSync('java', ['-XX:+UseSerialGC', ...args], { encoding: 'utf8', stdio: 'pipe' });

export function wekaPredictions(classifier: string, training: Dataset, test: Dataset): number[] {
  const output = withArff([training, test], ([first, second]) =>
    java([...wekaArguments(classifier, training), '-t', first, '-T', second, '-p', '0']),
  );
  return [...output.matchAll(/^ *\d+ +\d+:c\d+ +\d+:c(\d+)/gm)].map((match) => Number(match[1]));
}

export function wekaSelection(data: Dataset): number[] {
  const output = withArff([data], ([path]) =>
    java([
      '-cp',
      JAR,
      'weka.attributeSelection.CfsSubsetEval',
      '-s',
      'weka.attributeSelection.BestFirst',
      '-i',
      path,
    ]),
  );
  return /Selected attributes: ([\d,]+)/
    .exec(output)![1]
    .split(',')
    .map((column) => Number(column) - 1);
}
