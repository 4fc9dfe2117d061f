import { againstTheRest, headerAgainstTheRest, indicesWhere, SINGLED_OUT } from '../dataset.ts';
import type { Dataset, Header, Samples } from '../dataset.ts';
import { section, type Learner } from '../learner.ts';

/** A model that tells one class from all the rest: what each of Planet's schemes is built from. */
export interface Gate {
  readonly label: number;
  readonly model: unknown;
}

export function fitGate(learner: Learner, data: Dataset, label: number, seed: number): Gate {
  return { label, model: learner.fit(againstTheRest(data, label), seed) };
}

/** The takes that the gate gives to its class, and the others. */
export function sidesOf(learner: Learner, { label, model }: Gate, samples: Samples): [number[], number[]] {
  const answers = learner.predict(model, { ...samples, header: headerAgainstTheRest(samples.header, label) });
  return [
    indicesWhere(answers, (answer) => answer === SINGLED_OUT),
    indicesWhere(answers, (answer) => answer !== SINGLED_OUT),
  ];
}

export function describeGate(learner: Learner, { label, model }: Gate, header: Header): string[] {
  return section(
    `Whether ${header.classes[label]}`,
    learner.describe(model, headerAgainstTheRest(header, label)),
  );
}
