import { InvalidArgumentError, Option, type Command } from 'commander';
import { CLASSIFIERS, SHORTHANDS, STEPS, type Entry } from '../lab/catalogue.ts';
import type { Labelling } from '../lab/corpus.ts';
import type { Contender } from '../lab/evaluation/evaluate.ts';
import { FEATURE_SET_NAMES, type FeatureSetName } from '../lab/features/sets.ts';
import type { Observer } from '../lab/measuring.ts';
import { parseMethod } from '../lab/method.ts';
import { reportRefusal } from './output.ts';
import { startProgress } from './progress.ts';
import { wholeNumber } from './whole-number.ts';

/** What `evaluate` and `train` both take. */
export interface LearningOptions extends Labelling {
  readonly set?: FeatureSetName;
  readonly seed: number;
}

export const terminal: Observer = { progress: startProgress, refused: reportRefusal };

export function addLearningOptions(command: Command): Command {
  return command
    .argument('<manifest...>', 'labelled takes; several manifests are merged into one corpus')
    .addOption(
      new Option('--set <name>', "the features (default: those of the method's paper)").choices(
        FEATURE_SET_NAMES,
      ),
    )
    .addOption(
      new Option('--labels <source>', 'the emotion that was meant, or the one that most listeners heard')
        .choices(['emotion', 'votes'])
        .default('emotion'),
    )
    .option('--classes <a,b,…>', 'leave out the takes of all other classes', classNames)
    .option('--seed <n>', 'for the folds and all else that is random', wholeNumber(0, 2 ** 31), 1)
    .addHelpText('after', methodHelp);
}

function classNames(text: string): string[] {
  const names = new Set(text.split(',').map((name) => name.normalize().trim().toLowerCase()));
  names.delete('');
  if (names.size >= 2) return [...names];
  throw new InvalidArgumentError('Name at least two classes, with commas between, such as angry,sad.');
}

/** Throws a Problem if the method cannot be understood. */
export function contenderOf(method: string, { set }: LearningOptions): Contender {
  const usual = parseMethod(method).set;
  return { method, set: set ?? usual };
}

function methodHelp(): string {
  const line = (name: string, summary: string) => `  ${name.padEnd(33)}${summary}`;
  const list = (entries: Readonly<Record<string, Entry<unknown>>>) =>
    Object.entries(entries).map(([name, { settings, summary }]) =>
      line(settings ? `${name}[:${settings}]` : name, summary),
    );
  return [
    '\nA method is any steps and then a classifier, with slashes between: standard/mrmr:50/smote/svm',
    '\nSteps:',
    ...list(STEPS),
    '\nClassifiers:',
    ...list(CLASSIFIERS),
    '\nWhole methods:',
    ...Object.entries(SHORTHANDS).map(([name, { method, set }]) => line(name, `${method} on ${set}`)),
  ].join('\n');
}
