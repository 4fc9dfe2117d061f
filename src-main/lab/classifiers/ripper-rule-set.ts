import { sum } from '../../engine/signal/statistics.ts';
import { argmax } from '../dataset.ts';
import { information } from '../numerics/entropy.ts';
import { shuffled, type Random } from '../random.ts';
import { countPositives, covers, growRule, pruneRule, type Concept, type Rule } from './ripper-rule.ts';

/** The k of RIPPERk. */
const OPTIMISATIONS = 2;
const GROWING_SHARE = 2 / 3;
/** In bits: how far the description may outgrow the shortest so far before no more rules are tried. */
const SLACK = 64;

/** Covers a concept's positive takes with rules, then reconsiders each rule in the light of the others. */
export function learnRuleSet(concept: Concept, takes: readonly number[], random: Random): readonly Rule[] {
  const coveredBy = coverageOf(concept, takes);
  const bits = descriptionLengthOf(concept, takes, coveredBy);

  function uncovered(rules: readonly Rule[], among: readonly number[]): number[] {
    const taken = new Set(rules.flatMap(coveredBy));
    return among.filter((take) => !taken.has(take));
  }

  function divide(some: readonly number[]) {
    const sides = [1, 0].map((side) =>
      shuffled(some, random).filter((take) => concept.isPositive[take] === side),
    );
    const cut = (side: number[]) => Math.ceil(side.length * GROWING_SHARE);
    return {
      growing: sides.flatMap((side) => side.slice(0, cut(side))),
      pruning: sides.flatMap((side) => side.slice(cut(side))),
    };
  }

  function coverTheRest(start: readonly Rule[]): Rule[] {
    const rules = [...start];
    for (
      let shortest = bits(rules);
      bits(rules) <= shortest + SLACK;
      shortest = Math.min(shortest, bits(rules))
    ) {
      const rest = uncovered(rules, takes);
      const { growing, pruning } = divide(rest);
      // Cohen's (p − n) / (p + n) ranks as precision does; Laplace's correction defines it where nothing is covered.
      const rule = pruneRule(
        concept,
        growRule(concept, [], growing),
        pruning,
        (p, n) => (p + 1) / (p + n + 2),
      );
      const covered = uncovered(rules, coveredBy(rule));
      if (rule.length === 0 || 2 * countPositives(concept, covered) <= covered.length) break;
      rules.push(rule);
    }
    return rules;
  }

  function dropCostly(rules: readonly Rule[]): readonly Rule[] {
    return rules.reduceRight(
      (kept, _, i) => (bits(kept.toSpliced(i, 1)) < bits(kept) ? kept.toSpliced(i, 1) : kept),
      rules,
    );
  }

  /** Sets a rule against one grown afresh and one grown from it, both pruned for the whole set's errors. */
  function reconsider(rules: readonly Rule[], index: number): readonly Rule[] {
    const { growing, pruning } = divide(uncovered(rules.slice(0, index), takes));
    const undecided = uncovered(rules.slice(index + 1), pruning);
    const rivals = [[], rules[index]]
      .map((start) => pruneRule(concept, growRule(concept, start, growing), undecided, (p, n) => p - n))
      .filter((rule) => rule.length > 0);
    const sets = [rules, ...rivals.map((rival) => rules.with(index, rival))];
    return sets[argmax(sets.map((set) => -bits(dropCostly(set))))];
  }

  let rules: readonly Rule[] = coverTheRest([]);
  for (let round = 0; round < OPTIMISATIONS; round++) {
    for (let index = 0; index < rules.length; index++) rules = reconsider(rules, index);
    rules = dropCostly(coverTheRest(rules));
  }
  return rules;
}

function coverageOf({ rows }: Concept, takes: readonly number[]) {
  const known = new Map<Rule, number[]>();
  return (rule: Rule): number[] => {
    const covered = known.get(rule) ?? takes.filter((take) => covers(rule, rows[take]));
    known.set(rule, covered);
    return covered;
  };
}

/** The bits that it takes to send a set of rules and the takes that it gets wrong (Quinlan 1995). */
function descriptionLengthOf(
  concept: Concept,
  takes: readonly number[],
  coveredBy: (rule: Rule) => number[],
) {
  const possibleConditions = 2 * sum(concept.sorted.orders.map((order) => order.length));
  const positives = countPositives(concept, takes);
  const isCovered = new Uint8Array(concept.rows.length);
  // Halved, since many conditions say much the same.
  const ruleBits = ({ length }: Rule) => (Math.log2(length + 1) + subsetBits(possibleConditions, length)) / 2;

  return (rules: readonly Rule[]): number => {
    isCovered.fill(0);
    let covered = 0;
    let hits = 0;
    for (const rule of rules) {
      for (const take of coveredBy(rule)) {
        if (isCovered[take]) continue;
        isCovered[take] = 1;
        covered++;
        hits += concept.isPositive[take];
      }
    }
    const exceptions =
      subsetBits(covered, covered - hits) + subsetBits(takes.length - covered, positives - hits);
    return sum(rules.map(ruleBits)) + exceptions;
  };
}

/** The bits that pick `chosen` out of `total`, when their share is known. */
function subsetBits(total: number, chosen: number): number {
  return information([chosen, total - chosen]);
}
