import type { Command } from 'commander';
import { readCorpus } from '../../lab/corpus.ts';
import { describeModel, serialiseModel, train } from '../../lab/saved-model.ts';
import { addLearningOptions, contenderOf, terminal, type LearningOptions } from '../lab-options.ts';
import { outputFile } from '../output-file.ts';

interface Options extends LearningOptions {
  readonly method: string;
  readonly out: string;
}

export function define(command: Command): void {
  command
    .requiredOption('--method <name>', 'see below')
    .requiredOption('--out <file>', 'where to save the classifier, as JSON; it is also printed for reading');
  addLearningOptions(command).action(async (manifests: readonly string[], options: Options) => {
    const contender = contenderOf(options.method, options);
    const write = outputFile(options.out, '.json');
    const saved = await train(readCorpus(manifests, options), contender, options.seed, terminal);
    await write(serialiseModel(saved));
    console.log(await describeModel(saved));
    console.error(`Saved ${options.out}: ${saved.method} on ${saved.set}, from ${saved.takes} takes.`);
  });
}
