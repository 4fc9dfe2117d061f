import { describe, expect, it } from 'vitest';
import { range } from '../../../src-main/lab/dataset.ts';
import { intervalOf, pairedTest } from '../../../src-main/lab/evaluation/uncertainty.ts';
import { seededRandom } from '../../../src-main/lab/random.ts';

const corpus = (takes: number, speakers: number) => ({
  labels: range(takes).map((take) => Number(take >= 0.8 * takes)),
  speakers: range(takes).map((take) => `s${take % speakers}`),
});
const firstRight = (right: number, takes: number) => range(takes).map((take) => Number(take < right));

describe('intervals', () => {
  it("are Wilson's where all takes are wrong (Newcombe 1998: 0 of 20 gives 0 to 0.1611)", () => {
    const { low, high } = intervalOf(corpus(20, 10), 'accuracy', firstRight(0, 20));
    expect([low, high]).toEqual([expect.closeTo(0, 6), expect.closeTo(0.1611, 4)]);
  });

  it.each(['accuracy', 'uar'] as const)(
    'cover the true %s 95 times in 100 although speakers differ',
    (figure) => {
      const random = seededRandom(1);
      const tested = corpus(400, 10);
      const covered = range(500).filter(() => {
        const skills = range(10).map(() => 0.4 + 0.6 * random());
        const { low, high } = intervalOf(
          tested,
          figure,
          range(400).map((take) => Number(random() < skills[take % 10])),
        );
        return low <= 0.7 && 0.7 <= high;
      });
      expect(covered.length / 500).toBeGreaterThan(0.92);
      expect(covered.length / 500).toBeLessThan(0.98);
    },
  );
});

describe('the paired test', () => {
  it("is McNemar's exact test where takes are the units", () => {
    // 12 takes only one method gets right and 4 only the other: 2 · P(X ≤ 4) of 16 tosses is 0.0768.
    const hits = firstRight(12, 40);
    const baseline = range(40).map((take) => Number(take >= 36));
    const { difference, p } = pairedTest(corpus(40, 1), 'accuracy', hits, baseline);
    expect(difference).toBeCloseTo(8 / 40);
    expect(p).toBeCloseTo(0.0768, 2);
  });

  it('is not convinced by one speaker, however many takes they have', () => {
    const hits = range(400).map((take) => Number(take % 10 === 0));
    expect(pairedTest(corpus(400, 10), 'accuracy', hits, firstRight(0, 400)).p).toBe(1);
  });

  it('is convinced by a gain for each of ten speakers', () => {
    expect(pairedTest(corpus(400, 10), 'uar', firstRight(10, 400), firstRight(0, 400)).p).toBeCloseTo(
      2 / 1024,
      3,
    );
  });

  it('finds nothing between a method and itself', () => {
    const hits = firstRight(30, 40);
    expect(pairedTest(corpus(40, 8), 'uar', hits, hits)).toEqual({
      difference: 0,
      interval: { low: 0, high: 0 },
      p: 1,
    });
  });
});
