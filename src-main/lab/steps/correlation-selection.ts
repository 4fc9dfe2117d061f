import { sum } from '../../engine/signal/statistics.ts';
import { argmax, indicesWhere, pick, type Dataset } from '../dataset.ts';
import { bestFirst } from '../numerics/best-first.ts';
import { classVariable, discretise } from '../numerics/discretise.ts';
import { mutualInformation, type Nominal } from '../numerics/entropy.ts';

/** From 0 for independent variables to 1 for those that determine each other. */
function symmetricUncertainty(a: Nominal, b: Nominal): number {
  const entropies = a.entropy + b.entropy;
  return entropies > 0 ? (2 * mutualInformation(a, b)) / entropies : 0;
}

/** Features that go with the class and not with one another (Hall 1999; Sidorova 2009, 3.1). Never none. */
export function selectByCorrelation(data: Dataset): number[] {
  const { cuts, variables } = discretise(data);
  const labels = classVariable(data);
  const relevance = variables.map((variable) => symmetricUncertainty(variable, labels));
  const informative = indicesWhere(cuts, ({ length }) => length > 0);

  const known = new Map<number, Float64Array>();
  function correlationsOf(feature: number): Float64Array {
    let line = known.get(feature);
    if (line) return line;
    known.set(feature, (line = new Float64Array(variables.length)));
    for (const other of informative) line[other] = symmetricUncertainty(variables[feature], variables[other]);
    return line;
  }

  const selected = bestFirst(informative, 0, (features) => {
    const lines = features.map(correlationsOf);
    const numerator = sum(pick(relevance, features));
    const overlap = sum(lines.map((line) => sum(pick(line, features))));
    return (feature) => {
      let added = 1;
      for (const line of lines) added += 2 * line[feature];
      return (numerator + relevance[feature]) / Math.sqrt(overlap + added);
    };
  });

  // Hall's locally predictive features: those that say more about the class than about any feature chosen.
  for (const feature of informative.toSorted((a, b) => relevance[b] - relevance[a])) {
    const isNew = (chosen: number) =>
      chosen !== feature && correlationsOf(chosen)[feature] < relevance[feature];
    if (selected.every(isNew)) selected.push(feature);
  }
  return selected.length > 0 ? selected.sort((a, b) => a - b) : [argmax(relevance)];
}
