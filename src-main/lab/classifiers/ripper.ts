import { argmax, classCounts, classesByFrequency, range, subset, type Header } from '../dataset.ts';
import { brief, type Learner } from '../learner.ts';
import { sortColumns } from '../numerics/sorted-columns.ts';
import { seededRandom } from '../random.ts';
import { covers, type Rule } from './ripper-rule.ts';
import { learnRuleSet } from './ripper-rule-set.ts';

interface RuleList {
  /** The first that covers a take gives its label. */
  readonly rules: readonly { readonly conditions: Rule; readonly label: number }[];
  readonly otherwise: number;
}

/** Rules for each class in turn, the rarest first; the commonest needs none (Cohen 1995). */
export const ripper: Learner<RuleList> = {
  fit(data, seed) {
    const { rows, labels } = data;
    const random = seededRandom(seed);
    const sorted = sortColumns(data);
    const logs = Float64Array.from(range(rows.length + 1), Math.log2);
    const [commonest, ...others] = classesByFrequency(data);
    let remaining = range(rows.length);
    const rules = others.reverse().flatMap((label) => {
      const isPositive = Uint8Array.from(labels, (own) => Number(own === label));
      const ruleSet = learnRuleSet({ rows, sorted, isPositive, logs }, remaining, random);
      remaining = remaining.filter((take) => !ruleSet.some((rule) => covers(rule, rows[take])));
      return ruleSet.map((conditions) => ({ conditions, label }));
    });
    const left = classCounts(subset(data, remaining));
    return { rules, otherwise: left[commonest] === Math.max(...left) ? commonest : argmax(left) };
  },
  predict: ({ rules, otherwise }, { rows }) =>
    rows.map((row) => rules.find(({ conditions }) => covers(conditions, row))?.label ?? otherwise),
  describe: ({ rules, otherwise }, header) => [
    ...rules.map(
      ({ conditions, label }) => `if ${printRule(conditions, header)} then ${header.classes[label]}`,
    ),
    `otherwise ${header.classes[otherwise]}`,
  ],
};

function printRule(rule: Rule, { features }: Header): string {
  return rule
    .map(({ feature, relation, threshold }) => `${features[feature].name} ${relation} ${brief(threshold)}`)
    .join(' and ');
}
