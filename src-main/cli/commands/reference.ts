import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';

import { readText } from '../../audio/files.ts';
import { isEmotion } from '../../engine/emotion.ts';
import { Problem } from '../../engine/problem.ts';

import { buildReference } from '../../reference/build.ts';
import { cardText, claimsToBeReference, serialiseReference } from '../../reference/file.ts';
import type { HealthyTake } from '../../reference/healthy-takes.ts';
import { readManifest } from '../../reference/manifest.ts';
import { analyseRows, healthyTakesOf } from '../../reference/measure-manifest.ts';
import { outputFile } from '../output-file.ts';
import { printRows, reportRefusal } from '../output.ts';
import { startProgress } from '../progress.ts';

interface BuildOptions {
  readonly out: string;
  readonly name: string;
  readonly language: string;
  readonly source: string;
  readonly licence: string;
}

const cardField = (field: keyof typeof cardText.shape, hint: string) => (text: string) => {
  if (cardText.shape[field].safeParse(text).success) return text;
  throw new InvalidArgumentError(hint);
};

export function define(command: Command): void {
  command
    .command('build')
    .description('learn a reference set, and print its figures on speakers held out of the fit')
    .argument('<manifest...>', "healthy speakers' takes, with or without listeners' votes")
    .requiredOption('--out <file>', 'where to save the set')
    .option(
      '--name <text>',
      'what the app calls it',
      cardField('name', 'Give 1 to 200 characters.'),
      'Own reference set',
    )
    .option(
      '--language <tag>',
      'the language spoken',
      cardField('language', 'Give a tag such as es or es-MX.'),
      'und',
    )
    .option(
      '--source <text>',
      'who is to be credited',
      cardField('source', 'Give at most 2,000 characters.'),
      'Not stated',
    )
    .option(
      '--licence <text>',
      'the terms of use',
      cardField('licence', 'Give at most 2,000 characters.'),
      'Not stated',
    )
    .action(build);
}

async function build(manifests: string[], { out, ...card }: BuildOptions): Promise<void> {
  const save = destination(out);
  const set = buildReference({ ...card, takes: await measureHealthy(manifests) });
  await save(serialiseReference(set));
  const { speakers, takes, validation } = set.card;
  await printRows([
    ['figure', 'value'],
    ['speakers', speakers],
    ['takes', takes],
    ['listener_agreement', validation.listenerAgreement],
    ['flat_voice', validation.flatVoice],
    ['heard_as', validation.heardAs],
  ]);
}

/** Any name will do, but a slip on the command line must not replace a manifest or a recording. */
function destination(path: string): (text: string) => Promise<void> {
  const save = outputFile(path, extname(path).toLowerCase());
  const isFree = !statSync(path, { throwIfNoEntry: false })?.size;
  if (isFree || claimsToBeReference(readText(path))) return save;
  throw new Problem('would-overwrite', {
    en: `${path} exists and is not a reference set. Give another name, or remove it first.`,
    es: `${path} ya existe y no es un conjunto de referencia. Indique otro nombre o elimínelo antes.`,
  });
}

async function measureHealthy(manifests: readonly string[]): Promise<HealthyTake[]> {
  // Two manifests may use one name for two people, whose neutral takes must not be mixed.
  const listed = manifests.flatMap((manifest, index) =>
    readManifest(manifest)
      .filter(({ emotion }) => isEmotion(emotion))
      .map((row) => ({ ...row, session: JSON.stringify([index, row.session]) })),
  );
  const progress = await startProgress('Measuring', listed.length);
  const rows = await analyseRows(listed, ({ file, analysis }) => {
    if (analysis.status === 'refused') reportRefusal(file, analysis.refusal);
    progress.advance();
  });
  progress.stop();
  return healthyTakesOf(rows);
}
