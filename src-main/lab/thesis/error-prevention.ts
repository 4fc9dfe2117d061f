import { argmax, classesByFrequency, indicesWhere, range, subset, zeros } from '../dataset.ts';
import type { Dataset, Header } from '../dataset.ts';
import { stratifiedFolds } from '../evaluation/folds.ts';
import { classScoresOf, confusionOf, type Confusion } from '../evaluation/scores.ts';
import { orConstant, relabel, section, type Learner, type Step } from '../learner.ts';

const INNER_FOLDS = 3;
/** A class with no more than this recall and this many training takes suffers from being a minority. */
const MINORITY = { recall: 0.7, takes: 500 };

/** A class of special interest, and the one that it is most often taken for. */
type Pair = readonly [interest: number, rival: number];

interface Path {
  readonly duplicated: readonly number[];
  /** Knows each pair as one class, under the label of its first. */
  readonly first: unknown;
  readonly seconds: readonly { readonly pair: Pair; readonly model: unknown }[];
}

/**
 * ESEDA's error prevention (Sidorova 2009, 3.2). Classes that the next learner confuses in inner folds are first
 * recognised as one, then told apart by a model of their own. By default the class of interest is the worst.
 */
export function errorPrevention(interests: readonly string[], duplicatesMinorities: boolean): Step {
  return (next): Learner<Path> => {
    const learner = orConstant(next);
    return {
      fit(data, seed) {
        const confusion = innerConfusion(learner, data, seed);
        const duplicated = duplicatesMinorities ? minoritiesOf(confusion) : [];
        const repeats = indicesWhere(data.labels, (label) => duplicated.includes(label));
        const training = subset(data, [...range(data.rows.length), ...repeats]);
        const pairs = pairsOf(confusion, data, interests);
        const joined = training.labels.map(
          (label) => pairs.find((pair) => pair.includes(label))?.[0] ?? label,
        );
        const seconds = pairs.map((pair) => {
          const takes = indicesWhere(training.labels, (label) => pair.includes(label));
          return { pair, model: learner.fit(subset(training, takes), seed) };
        });
        return { duplicated, first: learner.fit({ ...training, labels: joined }, seed), seconds };
      },
      predict({ first, seconds }, samples) {
        const labels = learner.predict(first, samples);
        for (const { pair, model } of seconds) {
          const takes = indicesWhere(labels, (label) => label === pair[0]);
          relabel(labels, samples, takes, (some) => learner.predict(model, some));
        }
        return labels;
      },
      describe({ duplicated, first, seconds }, header) {
        const classes = [...header.classes];
        for (const { pair } of seconds) classes[pair[0]] = nameOf(pair, header);
        return [
          ...duplicated.map((label) => `Each take of ${header.classes[label]} counts twice`),
          ...section('First step', learner.describe(first, { ...header, classes })),
          ...seconds.flatMap(({ pair, model }) =>
            section(`If ${nameOf(pair, header)}`, learner.describe(model, header)),
          ),
        ];
      },
    };
  };
}

function nameOf([interest, rival]: Pair, { classes }: Header): string {
  return `${classes[interest]} or ${classes[rival]}`;
}

function innerConfusion(learner: Learner, data: Dataset, seed: number): Confusion {
  const predictions = zeros(data.rows.length);
  for (const { training, test } of stratifiedFolds(data.labels, INNER_FOLDS, seed)) {
    const model = learner.fit(subset(data, training), seed);
    relabel(predictions, data, test, (some) => learner.predict(model, some));
  }
  return confusionOf(data.labels, predictions, data.header.classes.length);
}

export function minoritiesOf(confusion: Confusion): number[] {
  return indicesWhere(
    classScoresOf(confusion),
    ({ recall, takes }) => recall !== null && recall <= MINORITY.recall && takes <= MINORITY.takes,
  );
}

/** No class is in two pairs. */
export function pairsOf(confusion: Confusion, data: Dataset, interests: readonly string[]): Pair[] {
  const worst = argmax(classScoresOf(confusion).map(({ recall }) => -(recall ?? Infinity)));
  const wanted = interests.length > 0 ? interests.map((name) => data.header.classes.indexOf(name)) : [worst];
  const free = new Set(classesByFrequency(data));
  return wanted.flatMap((interest): Pair[] => {
    if (!free.delete(interest) || free.size === 0) return [];
    const rival = [...free][argmax([...free].map((label) => confusion[interest][label]))];
    free.delete(rival);
    return [[interest, rival]];
  });
}
