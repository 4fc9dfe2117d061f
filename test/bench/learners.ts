import { execFileSync } from 'node:child_process';
import type { FeatureSetName } from '../../src-main/lab/features/sets.ts';
import { packageFile } from '../../src-main/package-files.ts';
import { measured } from '../support/datasets.ts';
import { WEKA_CLASSIFIERS, wekaArguments, withArff } from '../support/weka.ts';

export interface LearnerTiming {
  readonly classifier: string;
  /** Processor time of the whole process, from start to exit. */
  readonly seconds: number;
  readonly wekaSeconds: number;
  /** Weka was given only part of the work, so it takes longer than this. */
  readonly isWekaCutShort: boolean;
}

/** Weka's perceptron runs 500 epochs, which is too long to wait for. */
const PERCEPTRON_EPOCHS = 5;

/**
 * Times ten-fold evaluation of each classifier beside Weka's. Both start from features that are already
 * on the disk: ours from the cache, Weka's from an ARFF file. `cli` may be the bundle instead of the source.
 */
export async function timeLearners(
  manifest: string,
  { set = 'is09' as FeatureSetName, cli = packageFile('src-main/cli/main.ts') } = {},
): Promise<LearnerTiming[]> {
  const data = await measured(manifest, set);
  return withArff([data], ([arff]) =>
    Object.keys(WEKA_CLASSIFIERS).map((classifier) => {
      const isWekaCutShort = classifier === 'mlp';
      const epochs = isWekaCutShort ? ['-N', String(PERCEPTRON_EPOCHS)] : [];
      const ours = [cli, 'evaluate', manifest, '--method', classifier, '--set', set, '--jobs', '1'];
      const theirs = [...wekaArguments(classifier, data), ...epochs, '-t', arff, '-x', '10', '-o', '-v'];
      const seconds = processorSeconds(process.execPath, ours);
      return { classifier, seconds, wekaSeconds: processorSeconds('java', theirs), isWekaCutShort };
    }),
  );
}

/** User and system time, which other work on the machine disturbs less than it does the clock. */
function processorSeconds(program: string, args: string[]): number {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const env = { ...process.env, LC_NUMERIC: 'C' };
  const [user, system] = execFileSync('bash', ['-c', script, 'bash', program, ...args], {
    encoding: 'utf8',
    env,
  }).split(' ');
  return Number(user) + Number(system);
}
