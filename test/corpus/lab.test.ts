import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Dataset } from '../../src-main/lab/dataset.ts';
import { foldsByGroup, stratifiedFolds } from '../../src-main/lab/evaluation/folds.ts';
import { parseMethod } from '../../src-main/lab/method.ts';
import { selectByCorrelation } from '../../src-main/lab/steps/correlation-selection.ts';
import { closePool } from '../../src-main/workers/pool.ts';
import { crossValidated, measured, scrambled } from '../support/datasets.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { hasWeka, wekaSelection } from '../support/weka.ts';

describe.skipIf(!hasShared)("the lab on EMO-DB's seven emotions", () => {
  const { learner: best, set } = parseMethod('best');
  let data: Dataset;

  beforeAll(async () => {
    // A cache of its own, so that the features are those of the code as it stands.
    const cache = mkdtempSync(join(tmpdir(), 'prosodia-lab-'));
    process.env.XDG_CACHE_HOME = cache;
    data = await measured(sharedPath('corpora', 'emodb', 'manifest.csv'), set);
    rmSync(cache, { recursive: true });
  });

  afterAll(closePool);

  it("halves the thesis's error in ten folds", () => {
    expect(crossValidated(best, data, stratifiedFolds(data.labels, 10, 1)).accuracy).toBeGreaterThan(0.893);
  });

  it('is right on 85% of the takes of new speakers', () => {
    expect(crossValidated(best, data, foldsByGroup(data.speakers)).accuracy).toBeGreaterThan(0.85);
  });

  it.each(['best', 'tgi+2', 'fusion/cfs/ripper', 'smote/waterfall'])(
    '%s is at chance on scrambled labels',
    (method) => {
      const { uar } = crossValidated(parseMethod(method).learner, scrambled(data));
      expect(Math.abs(uar - 1 / 7)).toBeLessThan(0.05);
    },
  );

  it.skipIf(!hasWeka)("selects mostly Weka's features", () => {
    const [ours, theirs] = [new Set(selectByCorrelation(data)), new Set(wekaSelection(data))];
    expect(ours.intersection(theirs).size / ours.union(theirs).size).toBeGreaterThan(0.75);
  });
});
