/** Ten-fold evaluation of each classifier beside Weka's, on the is09 features of EMO-DB. */
import { sharedPath } from '../support/shared.ts';
import { INSTALLED, ratio } from './commands.ts';
import { timeLearners } from './learners.ts';

export async function* figures() {
  const timings = await timeLearners(sharedPath('corpora/emodb/manifest.csv'), { cli: INSTALLED[1] });
  for (const { classifier, seconds, wekaSeconds, isWekaCutShort } of timings) {
    const work = `Weka${isWekaCutShort ? ', cut short,' : ''} against ${classifier}`;
    yield { work, ...ratio(wekaSeconds, seconds), atLeast: 2 };
  }
}
