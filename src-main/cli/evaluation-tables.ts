import type { Evaluation } from '../lab/evaluation/evaluate.ts';
import { printRows } from './output.ts';

const FIGURES = ['accuracy', 'uar'] as const;

/** CSV tables with an empty line between: the methods, their classes and confusions, and any comparisons. */
export async function printEvaluation({ takes, classes, results }: Evaluation): Promise<void> {
  const summary = [
    [
      'method',
      'set',
      'takes',
      ...FIGURES,
      ...FIGURES.flatMap((figure) => [`${figure}_low`, `${figure}_high`]),
    ],
    ...results.map(({ method, set, accuracy, uar, intervals }) => [
      ...[method, set, takes, accuracy, uar],
      ...FIGURES.flatMap((figure) => [intervals[figure].low, intervals[figure].high]),
    ]),
  ];
  const confusions = [
    ['method', 'class', 'takes', 'precision', 'recall', 'f', ...classes.map((name) => `as_${name}`)],
    ...results.flatMap(({ method, perClass, confusion }) =>
      perClass.map((row, label) => [
        method,
        row.class,
        row.takes,
        row.precision,
        row.recall,
        row.f,
        ...confusion[label],
      ]),
    ),
  ];
  const comparisons = [
    ['method', 'against', 'figure', 'difference', 'low', 'high', 'p'],
    ...results.flatMap(({ method, againstFirst }) =>
      (againstFirst ? Object.entries(againstFirst) : []).map(([figure, { difference, interval, p }]) => [
        ...[method, results[0].method, figure],
        ...[difference, interval.low, interval.high, p],
      ]),
    ),
  ];
  const seeds = [
    ['method', 'seed', ...FIGURES],
    ...results.flatMap(({ method, runs }) =>
      runs.length > 1 ? runs.map(({ seed, accuracy, uar }) => [method, seed, accuracy, uar]) : [],
    ),
  ];
  const further = [confusions, comparisons, seeds].filter((rows) => rows.length > 1);
  await printRows([...summary, ...further.flatMap((rows) => [[], ...rows])]);
}
