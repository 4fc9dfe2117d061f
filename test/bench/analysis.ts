/** Each feature set beside the Praat script that does the same job. */
import { sampleOf } from '../support/features/agreement.ts';
import { save } from '../support/recordings.ts';
import { sharedPath } from '../support/shared.ts';
import { CHECKOUT, features, ratio, runCommand, timeCommand } from './commands.ts';

export function* figures(folder: string) {
  function timePraat(script: string, files: string[]) {
    const list = save(folder, 'list.txt', files.join('\n'));
    return runCommand(['praat', '--run', sharedPath('baselines', `${script}.praat`), list]).seconds;
  }
  function* compare(set: string, files: string[], praat: number, atLeast: number) {
    const work = `Praat against ${set}, ${files.length} takes`;
    yield { work, ...ratio(praat, timeCommand(features(set, files))), atLeast };
    yield {
      work: '  from a checkout',
      ...ratio(praat, timeCommand(features(set, files, { cli: CHECKOUT }))),
    };
  }

  const takes = sampleOf('crema-d', 600);
  const clinical = timePraat('clinical', takes);
  yield* compare('clinical', takes, clinical, 10);
  yield* compare('is09', takes, clinical, 27);

  const few = sampleOf('crema-d', 40);
  yield* compare('eseda', few, timePraat('eseda', few), 10);
}
