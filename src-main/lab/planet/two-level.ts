import { classesByFrequency, headerAgainstTheRest, subset } from '../dataset.ts';
import { relabel, section, type Learner } from '../learner.ts';
import { balancing, resample } from '../steps/balancing.ts';
import { describeGate, fitGate, sidesOf, type Gate } from './gate.ts';

/** A gate keeps the commonest class, and a learner of all classes, resampled, labels the rest (Planet 2.1). */
export function twoLevel(
  first: Learner,
  second: Learner,
): Learner<{ readonly gate: Gate; readonly rest: unknown }> {
  const balanced = balancing(resample)(second);
  return {
    fit: (data, seed) => ({
      gate: fitGate(first, data, classesByFrequency(data)[0], seed),
      rest: balanced.fit(data, seed),
    }),
    predict({ gate, rest }, samples) {
      const labels = samples.rows.map(() => gate.label);
      relabel(labels, samples, sidesOf(first, gate, samples)[1], (some) => balanced.predict(rest, some));
      return labels;
    },
    describe: ({ gate, rest }, header) => [
      ...describeGate(first, gate, header),
      ...section(`If not ${header.classes[gate.label]}`, balanced.describe(rest, header)),
    ],
  };
}

/** Each side of the same gate has a learner of all classes, trained on the takes that the gate sends there. */
export function threeClassifier(
  first: Learner,
  seconds: readonly [Learner, Learner],
): Learner<{ readonly gate: Gate; readonly models: readonly unknown[] }> {
  return {
    fit(data, seed) {
      const gate = fitGate(first, data, classesByFrequency(data)[0], seed);
      // A side that no training take reaches may still be reached by a test take.
      const parts = sidesOf(first, gate, data).map((takes) =>
        takes.length > 0 ? subset(data, takes) : data,
      );
      return { gate, models: parts.map((part, side) => seconds[side].fit(part, seed)) };
    },
    predict({ gate, models }, samples) {
      const labels = samples.rows.map(() => gate.label);
      sidesOf(first, gate, samples).forEach((takes, side) =>
        relabel(labels, samples, takes, (some) => seconds[side].predict(models[side], some)),
      );
      return labels;
    },
    describe: ({ gate, models }, header) => [
      ...describeGate(first, gate, header),
      ...headerAgainstTheRest(header, gate.label).classes.flatMap((name, side) =>
        section(`If ${name}`, seconds[side].describe(models[side], header)),
      ),
    ],
  };
}
