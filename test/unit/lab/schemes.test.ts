import { describe, expect, it } from 'vitest';
import { classCounts, range, type Dataset } from '../../../src-main/lab/dataset.ts';
import { threeClassifier, twoLevel } from '../../../src-main/lab/planet/two-level.ts';
import { waterfall } from '../../../src-main/lab/planet/waterfall.ts';
import {
  automataAlone,
  editDistanceFeatures,
  EQUAL_WEIGHTS,
  fusion,
  THESIS_WEIGHTS,
} from '../../../src-main/lab/thesis/automata.ts';
import { errorPrevention, minoritiesOf, pairsOf } from '../../../src-main/lab/thesis/error-prevention.ts';
import { blobs, datasetOf, spy } from '../../support/datasets.ts';

/** Takes 0 to 2 are c0, 3 to 8 are c1 and 9 to 11 are c2 or c0. Each take's only feature is its number. */
const data = datasetOf(
  range(12).map((i) => [i]),
  [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 0],
);
const takesOf = ({ rows }: Dataset) => rows.map(([number]) => number);

describe("Planet's schemes", () => {
  const keepsBelowFive = () => spy(([number]) => Number(number >= 5));

  it('in two levels gate the commonest class, and resample all takes for the rest', () => {
    const [first, second] = [keepsBelowFive(), spy(() => 2)];
    const learner = twoLevel(first.learner, second.learner);
    expect(learner.predict(learner.fit(data, 1), data)).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2]);
    expect(first.seen[0].header.classes).toEqual(['c1', 'not c1']);
    expect(classCounts(second.seen[0])).toEqual([4, 4, 4]);
  });

  it("with three classifiers train each side on the gate's answers, right or wrong", () => {
    const [yes, no] = [spy(() => 0), spy(() => 2)];
    const learner = threeClassifier(keepsBelowFive().learner, [yes.learner, no.learner]);
    expect(learner.predict(learner.fit(data, 1), data)).toEqual([0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2]);
    expect([yes, no].map(({ seen }) => takesOf(seen[0]))).toEqual([range(5), range(12).slice(5)]);
  });

  it.each([
    [[], [1, 0, 2]],
    [['c2'], [2, 1, 0]],
    [
      ['c0', 'c2', 'c1'],
      [0, 2, 1],
    ],
  ])(
    'in the waterfall %j pass on what a gate lets through, and end in the commonest class',
    (order, labels) => {
      const keepsThree = spy(([number], training) => Number(number >= takesOf(training)[3]));
      const learner = waterfall(keepsThree.learner, keepsThree.learner, order);
      const expected = [...labels, 1].flatMap((label) => [label, label, label]);
      expect(learner.predict(learner.fit(data, 1), data)).toEqual(expected);
      expect(keepsThree.seen.map(({ rows }) => rows.length)).toEqual([12, 9, 6]);
    },
  );
});

describe('error prevention', () => {
  // The thesis's table 3.2: neutral, anger, disgust, fear, joy, surprise, sadness.
  const french = [
    [297, 61, 18, 1, 1, 9, 2],
    [41, 218, 16, 0, 0, 38, 0],
    [22, 16, 660, 0, 0, 6, 1],
    [0, 0, 0, 372, 70, 112, 146],
    [0, 0, 0, 66, 577, 30, 25],
    [15, 17, 3, 83, 44, 330, 33],
    [0, 0, 0, 140, 33, 26, 501],
  ];
  const seven = datasetOf(
    range(7).map((i) => [i]),
    range(7),
  );

  it('pairs anger with neutral, and finds that anger alone is a minority, as the thesis does', () => {
    expect(pairsOf(french, seven, ['c1'])).toEqual([[1, 0]]);
    expect(minoritiesOf(french)).toEqual([1]);
  });

  it('takes the worst class by default, and puts no class in two pairs', () => {
    expect(pairsOf(french, seven, [])).toEqual([[3, 6]]);
    expect(pairsOf(french, seven, ['c3', 'c6', 'c5'])).toEqual([
      [3, 6],
      [5, 4],
    ]);
  });

  it('joins the pair, then parts it, with the minority doubled in both steps', () => {
    const mistakesC2ForC0 = spy(([number]) => Number(number >= 3 && number <= 8));
    errorPrevention([], true)(mistakesC2ForC0.learner).fit(data, 1);
    expect(mistakesC2ForC0.seen.slice(-2).map(classCounts)).toEqual([
      [4, 0, 4],
      [0, 6, 8],
    ]);
  });
});

describe("the thesis's automata", () => {
  const training = blobs({ sizes: [100, 100], width: 200 });
  const passedOn = (step: typeof fusion) => {
    const { learner, seen } = spy(() => 0);
    step(learner).fit(training, 1);
    return seen[0];
  };
  const accepted = ({ rows, labels }: Dataset) =>
    rows.filter((row, take) => row.at(labels[take] - 2) === 0).length;

  it('are inferred from 39% of the takes, which they accept, and measure all', () => {
    const distances = passedOn(editDistanceFeatures(EQUAL_WEIGHTS));
    expect(distances.header.features.map(({ name }) => name)).toEqual(['distance to c0', 'distance to c1']);
    expect([distances.rows.length, accepted(distances)]).toEqual([200, 78]);
  });

  it('for fusion are inferred from 30%, and follow the features', () => {
    const fused = passedOn(fusion);
    expect(accepted(fused)).toBe(60);
    expect(fused.rows.map((row) => row.slice(0, 200))).toEqual(training.rows);
  });

  it('in TGI+.2 cost half as much again for selected leaves alone', () => {
    const [equal, weighted, selected] = [EQUAL_WEIGHTS, THESIS_WEIGHTS, { other: 0, selected: 1 }].map(
      (weights) => passedOn(editDistanceFeatures(weights)).rows.flatMap((row) => [...row]),
    );
    expect(weighted).toEqual(equal.map((distance, i) => expect.closeTo(distance + selected[i] / 2, 9)));
    expect(selected.some((distance, i) => distance > 0 && distance < equal[i])).toBe(true);
  });

  it('alone draw lots where several accept', () => {
    const alike = blobs({ sizes: [400, 400], width: 1, gap: 0 });
    const ones = automataAlone.predict(automataAlone.fit(alike, 1), alike).filter((label) => label === 1);
    expect(Math.abs(ones.length - 400)).toBeLessThan(50);
  });
});
