/** Ten-fold evaluation of each classifier beside Weka's, from is09 features of EMO-DB that are already on the disk. */
import { measured } from '../support/datasets.ts';
import { sharedPath } from '../support/shared.ts';
import { WEKA_CLASSIFIERS, wekaArguments, withArff } from '../support/weka.ts';
import { INSTALLED, ratio, runCommand, timeCommand } from './commands.ts';

/** Weka's perceptron runs 500 epochs, which is too long to wait for. */
const PERCEPTRON_EPOCHS = 5;

export async function* figures() {
  const manifest = sharedPath('corpora/emodb/manifest.csv');
  const data = await measured(manifest, 'is09');
  yield* withArff([data], ([arff]) =>
    Object.keys(WEKA_CLASSIFIERS).map((classifier) => {
      const isCutShort = classifier === 'mlp';
      const epochs = isCutShort ? ['-N', String(PERCEPTRON_EPOCHS)] : [];
      const ours = [
        ...INSTALLED,
        'evaluate',
        manifest,
        '--method',
        classifier,
        '--set',
        'is09',
        '--jobs',
        '1',
      ];
      const theirs = [
        'java',
        ...wekaArguments(classifier, data),
        ...epochs,
        '-t',
        arff,
        '-x',
        '10',
        '-o',
        '-v',
      ];
      return {
        work: `Weka${isCutShort ? `, ${PERCEPTRON_EPOCHS} epochs,` : ''} against ${classifier}`,
        ...ratio(runCommand(theirs).seconds, timeCommand(ours)),
        atLeast: 2,
      };
    }),
  );
}
