import { describe, expect, it } from 'vitest';
import { classCounts, range, type Dataset } from '../../../src-main/lab/dataset.ts';
import { foldsByGroup } from '../../../src-main/lab/evaluation/folds.ts';
import type { Step } from '../../../src-main/lab/learner.ts';
import { parseMethod } from '../../../src-main/lab/method.ts';
import { seededRandom } from '../../../src-main/lab/random.ts';
import { resample, smote } from '../../../src-main/lab/steps/balancing.ts';
import { selectByCorrelation } from '../../../src-main/lab/steps/correlation-selection.ts';
import { rankByMrmr } from '../../../src-main/lab/steps/mrmr.ts';
import { rangeScaling, standardising } from '../../../src-main/lab/steps/scaling.ts';
import { blobs, crossValidated, datasetOf, scrambled, spy } from '../../support/datasets.ts';

function passedOn(step: Step, data: Dataset): number[][] {
  const { learner, seen } = spy(() => 0);
  step(learner).fit(data, 1);
  return seen[0].rows.map((row) => [...row]);
}

describe('scaling', () => {
  const data = datasetOf(
    [
      [1, 0.1],
      [NaN, 0.1],
      [3, 0.1],
      [5, 0.1],
    ],
    [0, 0, 1, 1],
  );

  it('centres, fills gaps with the mean and silences constants', () => {
    expect(passedOn(standardising, data)).toEqual([
      [-1, 0],
      [0, 0],
      [0, 0],
      [1, 0],
    ]);
    expect(passedOn(rangeScaling, data)).toEqual([
      [-0.5, 0],
      [0, 0],
      [0, 0],
      [0.5, 0],
    ]);
  });

  it("by speaker carries over to a new speaker's register", () => {
    const plain = blobs({ sizes: [140, 140], width: 2, gap: 4 });
    const rows = plain.rows.map((row, take) => row.map((value, k) => value + 5 * 10 ** k * (take % 7)));
    const accuracy = (method: string) =>
      crossValidated(parseMethod(method).learner, { ...plain, rows }, foldsByGroup(plain.speakers)).accuracy;
    expect(accuracy('standard/svm')).toBeLessThan(0.7);
    expect(accuracy('speaker/svm')).toBeGreaterThan(0.9);
  });
});

describe('selection', () => {
  // Four classes from two bits. Feature 1 copies feature 0, 2 is a constant, 3 is the other bit and 4 is noise.
  const random = seededRandom(1);
  const labels = range(400).map((i) => i % 4);
  const rows = labels.map((label, i) => [
    label & 1,
    label & 1,
    7,
    i < 12 ? 0 : label >> 1,
    Math.floor(3 * random()),
  ]);
  const data = datasetOf(rows, labels);

  it('by correlation drops the copy, the constant and the noise', () => {
    expect(selectByCorrelation(data)).toEqual([0, 3]);
  });

  it('by mRMR puts a weaker feature that is new before a copy, and never ranks a constant', () => {
    expect(rankByMrmr(data, 2, 1)).toEqual([0, 3]);
    expect(rankByMrmr(data, 100, 1).sort()).toEqual([0, 1, 3, 4]);
  });

  it.each([
    'cfs/svm',
    'mrmr:10/svm',
    'smote/nearest',
    'resample/nearest',
    'prevent/nearest',
    'tgi+2',
    'fusion/cfs/ripper',
  ])('in %s learns nothing from the test fold, even among a thousand chance correlations', (method) => {
    const noise = scrambled(blobs({ sizes: [80, 40], width: 1000 }));
    expect(crossValidated(parseMethod(method).learner, noise).uar).toBeLessThan(0.62);
  });
});

describe('balancing', () => {
  const data = blobs({ sizes: [60, 14, 1] });

  it('by resampling keeps the size and evens the classes', () => {
    const balanced = resample(data, seededRandom(1));
    expect(classCounts(balanced)).toEqual([25, 25, 25]);
    balanced.rows.forEach((row, i) => expect(data.labels[data.rows.indexOf(row)]).toBe(balanced.labels[i]));
  });

  it('by SMOTE adds new takes between near neighbours of a class', () => {
    const minority = [...range(6), ...range(6).map((i) => 100 + i)];
    const line = datasetOf(
      [...minority, ...range(60)].map((x) => [x, 2 * x]),
      range(72).map((i) => Number(i >= 12)),
    );
    const balanced = smote(line, seededRandom(1));
    expect(classCounts(balanced)).toEqual([60, 60]);
    expect(balanced.rows.slice(0, 72)).toEqual(line.rows);
    for (const [x, y] of balanced.rows.slice(72)) {
      expect(x % 100 < 5 && !Number.isInteger(x)).toBe(true);
      expect(y).toBeCloseTo(2 * x);
    }
  });
});
