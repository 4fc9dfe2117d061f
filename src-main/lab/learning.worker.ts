import type { Dataset, Samples } from './dataset.ts';
import { parseMethod } from './method.ts';

interface Fitting {
  readonly method: string;
  readonly training: Dataset;
  readonly seed: number;
}

function fit({ method, training, seed }: Fitting): unknown {
  return parseMethod(method).learner.fit(training, seed);
}

/** The test takes come without labels, so that no method can read them. */
export function fitAndPredict(input: Fitting & { readonly test: Samples }): number[] {
  return parseMethod(input.method).learner.predict(fit(input), input.test);
}
