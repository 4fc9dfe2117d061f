import type { Command } from 'commander';
import { classify } from '../../lab/classify.ts';
import { readModel } from '../../lab/saved-model.ts';
import { spellingCheck } from '../../reference/spelling.ts';
import { listInputs } from '../inputs.ts';
import { terminal } from '../lab-options.ts';
import { printRows, reportRefusal } from '../output.ts';
import { noteSharedSpeakers } from '../shared-speakers.ts';

interface Options {
  readonly model: string;
  readonly oneSpeaker?: true;
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'recordings, folders or manifests')
    .requiredOption('--model <file>', 'a classifier that “train” saved')
    .option('--one-speaker', 'all the recordings are by one person')
    .action(async (names: readonly string[], { model, oneSpeaker }: Options) => {
      const saved = await readModel(model);
      const inputs = await listInputs(names, { checkSpelling: spellingCheck() });
      if (!oneSpeaker) noteSharedSpeakers(inputs);
      const recordings = oneSpeaker ? inputs.map(({ path }) => ({ path, speaker: 'one' })) : inputs;
      const answers = await classify(saved, recordings, terminal);
      const rows = answers.map((answer, i) => {
        if (typeof answer === 'string') return [inputs[i].file, 'ok', answer];
        reportRefusal(inputs[i].file, answer);
        return [inputs[i].file, answer.code, null];
      });
      await printRows([['file', 'status', 'emotion'], ...rows]);
    });
}
