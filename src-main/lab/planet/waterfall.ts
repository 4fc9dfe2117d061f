import { classesByFrequency, pick, range, samplesAt, subset } from '../dataset.ts';
import type { Learner } from '../learner.ts';
import { describeGate, fitGate, sidesOf, type Gate } from './gate.ts';

interface Waterfall {
  readonly gates: readonly Gate[];
  /** The commonest class, for takes that no gate keeps. */
  readonly otherwise: number;
}

/**
 * A gate for each class, trained on the takes that the gates above it let through (Planet 2.1).
 * The classes named in `order` come first, and the others follow from the commonest down.
 */
export function waterfall(first: Learner, later: Learner, order: readonly string[]): Learner<Waterfall> {
  const learnerAt = (level: number) => (level === 0 ? first : later);
  return {
    fit(data, seed) {
      const present = classesByFrequency(data);
      const named = order
        .map((name) => data.header.classes.indexOf(name))
        .filter((label) => present.includes(label));
      const gates: Gate[] = [];
      let falling = data;
      for (const label of new Set([...named, ...present])) {
        if (falling.rows.length === 0) break;
        const learner = learnerAt(gates.length);
        const gate = fitGate(learner, falling, label, seed);
        gates.push(gate);
        falling = subset(falling, sidesOf(learner, gate, falling)[1]);
      }
      return { gates, otherwise: present[0] };
    },
    predict({ gates, otherwise }, samples) {
      const labels = samples.rows.map(() => otherwise);
      let falling = range(labels.length);
      gates.forEach((gate, level) => {
        const [kept, passed] = sidesOf(learnerAt(level), gate, samplesAt(samples, falling));
        for (const take of pick(falling, kept)) labels[take] = gate.label;
        falling = pick(falling, passed);
      });
      return labels;
    },
    describe: ({ gates, otherwise }, header) => [
      ...gates.flatMap((gate, level) => describeGate(learnerAt(level), gate, header)),
      `Otherwise ${header.classes[otherwise]}`,
    ],
  };
}
