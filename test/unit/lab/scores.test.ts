import { describe, expect, it } from 'vitest';
import { classScoresOf, confusionOf, recallsOf } from '../../../src-main/lab/evaluation/scores.ts';

const inPercent = (confusion: number[][]) =>
  Object.values(recallsOf(confusion)).map((share) => (100 * share).toFixed(2));

describe('scores', () => {
  it("gives Planet's recalls for naive Bayes from table 2", () => {
    const confusion = [
      [310, 129, 84, 60, 28],
      [359, 712, 317, 74, 46],
      [1230, 1030, 2027, 861, 229],
      [14, 7, 52, 130, 12],
      [122, 67, 178, 126, 53],
    ];
    expect(inPercent(confusion)).toEqual(['39.14', '41.16']);
  });

  it("gives Planet's recalls for the waterfall from table 5", () => {
    const confusion = [
      [92, 133, 382, 4, 0],
      [17, 399, 1082, 10, 0],
      [80, 346, 4904, 47, 0],
      [5, 0, 193, 16, 1],
      [18, 20, 487, 21, 0],
    ];
    expect(inPercent(confusion)).toEqual(['65.53', '28.03']);
  });

  it("gives the thesis's table 3.9 from its table 3.10", () => {
    const [emphatic, anger, neutral, rest] = classScoresOf([
      [189, 13, 411, 0, 0],
      [57, 35, 148, 0, 0],
      [74, 3, 1597, 0, 0],
      [18, 1, 202, 0, 0],
      [3, 2, 215, 0, 2],
    ]).map(({ precision, recall, f }) => [precision, recall, f].map((share) => share?.toFixed(2)));
    expect(emphatic).toEqual(['0.55', '0.31', '0.40']);
    expect(anger).toEqual(['0.65', '0.15', '0.24']);
    expect(neutral).toEqual(['0.62', '0.95', '0.75']);
    expect(rest).toEqual([undefined, '0.00', '0.00']);
  });

  it('leaves a class without test takes out of the unweighted recall', () => {
    expect(recallsOf(confusionOf([0, 0, 0, 1], [0, 0, 2, 1], 3))).toEqual({
      accuracy: 0.75,
      uar: (2 / 3 + 1) / 2,
    });
  });
});
