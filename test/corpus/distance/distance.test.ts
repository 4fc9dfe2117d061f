import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { measureCorpora, shippedRequests } from '../../../scripts/distance/corpora.ts';
import { FORMS } from '../../../scripts/distance/forms.ts';
import { gather, passes, validate } from '../../../scripts/distance/validation.ts';
import { fitClinical } from '../../../src-main/engine/automata/fit-clinical.ts';
import { EMOTIONS } from '../../../src-main/engine/emotion.ts';
import { leavesUnder, mainDeviations } from '../../../src-main/engine/progress/advice.ts';
import { explainSession, explainTake } from '../../../src-main/engine/progress/explain.ts';
import { mean } from '../../../src-main/engine/signal/statistics.ts';
import { buildReference } from '../../../src-main/reference/build.ts';
import { serialiseReference } from '../../../src-main/reference/file.ts';
import { examplesOf, sessionsOf } from '../../../src-main/reference/healthy-takes.ts';
import { foldsOf } from '../../../src-main/reference/held-out.ts';
import { analyseRows, healthyTakesOf } from '../../../src-main/reference/measure-manifest.ts';
import { SHIPPED_REFERENCES, shippedPath } from '../../../src-main/reference/shipped.ts';
import { closePool } from '../../../src-main/workers/pool.ts';
import { hasFfmpeg, save, scratchFolder } from '../../support/recordings.ts';
import { hasShared } from '../../support/shared.ts';

const hasPraat = !spawnSync('praat', ['--version']).error;

describe.skipIf(!hasShared)('the clinical distance on real speech', () => {
  let corpora;
  let folds;
  beforeAll(async () => {
    corpora = await measureCorpora();
    folds = foldsOf(examplesOf(healthyTakesOf(corpora.english)), fitClinical);
  });
  afterAll(closePool);

  test.skipIf(!hasFfmpeg)('reaches every required figure on speakers that it has not seen', async () => {
    const figures = validate(FORMS.Clinical, await gather(corpora));
    expect(figures.filter((figure) => !passes(figure))).toEqual([]);
  });

  test.each(SHIPPED_REFERENCES)('the shipped %s set is what `npm run references` builds today', (name) => {
    const built = serialiseReference(buildReference(shippedRequests(corpora)[name]));
    expect(built === readFileSync(shippedPath(name), 'utf8')).toBe(true);
  });

  test.each(EMOTIONS)(
    'each range shown as healthy for %s holds most convincing takes of unseen speakers',
    (emotion) => {
      const leaves = folds.flatMap(({ model, unseen }) =>
        sessionsOf(unseen.map(({ take }) => take)).flatMap((takes) =>
          explainSession(takes, model)
            .filter((_, i) => takes[i].emotion === emotion && takes[i].heard[emotion] >= 0.5)
            .flatMap(leavesUnder),
        ),
      );
      const shares = Array.from(Map.groupBy(leaves, ({ id }) => id).values(), (alike) =>
        mean(alike.map(({ value, healthy }) => Number(value >= healthy.low && value <= healthy.high))),
      );
      expect(Math.abs(mean(shares) - 0.8)).toBeLessThan(0.08);
      expect(Math.min(...shares)).toBeGreaterThan(0.6);
    },
  );

  test.skipIf(!hasPraat)(
    'a happy take moves steadily away as its pitch is flattened, and is told why',
    async ({ onTestFinished, annotate }) => {
      const STEPS = 5;
      const folder = scratchFolder(onTestFinished);
      const convincing = corpora.english.filter(
        ({ emotion, votes, analysis }) =>
          emotion === 'happy' && analysis.status === 'ok' && 2 * votes.heard.happy >= votes.total,
      );
      const list = save(folder, 'takes.txt', convincing.map(({ path }) => `${path}\n`).join(''));
      execFileSync('praat', ['--run', join(import.meta.dirname, 'flatten.praat'), list, folder, `${STEPS}`]);

      const results = [];
      for (const [index, row] of convincing.entries()) {
        const versions = Array.from({ length: STEPS + 1 }, (_, step) => ({
          ...row,
          path: join(folder, `${index + 1}-${step}.wav`),
        }));
        const { model, unseen } = folds.find((fold) =>
          fold.unseen.some(({ speaker }) => speaker === row.speaker),
        );
        const neutral = unseen
          .filter(({ speaker, emotion }) => speaker === row.speaker && emotion === 'neutral')
          .map(({ take }) => take);
        const trees = healthyTakesOf(await analyseRows(versions)).map((take) =>
          explainTake([take, ...neutral], 0, 'happy', model),
        );
        results.push({
          steady:
            trees.length === versions.length &&
            trees.slice(1).every(({ cost }, step) => cost > trees[step].cost),
          namesPitch: mainDeviations(trees.at(-1)).some(({ leaf }) => leaf.id.startsWith('pitch.')),
        });
      }
      const [steady, namesPitch] = ['steady', 'namesPitch'].map((key) =>
        mean(results.map((result) => Number(result[key]))),
      );
      await annotate(
        `of ${results.length} takes, ${steady.toFixed(3)} rise at every step and ${namesPitch.toFixed(3)} name pitch`,
      );
      expect(steady).toBeGreaterThanOrEqual(0.9);
      expect(namesPitch).toBeGreaterThanOrEqual(0.9);
    },
  );
});
