import { spawnSync } from 'node:child_process';
import { median } from '../../src-main/engine/signal/statistics.ts';
import { packageFile } from '../../src-main/package-files.ts';
import { rounded } from './figure.ts';

export const INSTALLED = [process.execPath, packageFile('dist/cli.js')];
export const CHECKOUT = ['npm', 'run', '-s', 'prosodia', '--'];

export const features = (set: string, files: string[], { jobs = 1, cli = INSTALLED } = {}) => [
  ...cli,
  ...['features', '--set', set, '--jobs', String(jobs)],
  ...files,
];

/** The command line ends so if it has refused some take of a batch. */
const SOME_REFUSED = 1;

/** From start to exit. The process is held to `cores` cores, so that no helper thread of V8, Java or Praat is free. */
export function runCommand(command: string[], cores = 1): { seconds: number; stderr: string } {
  const options = { cwd: packageFile(''), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    'taskset',
    ['--cpu-list', `0-${cores - 1}`, ...command],
    options,
  );
  const seconds = (performance.now() - start) / 1000;
  const hasWorked = status === 0 || (status === SOME_REFUSED && stdout.includes(',ok,'));
  if (!hasWorked) throw error ?? new Error(`${command.slice(0, 8).join(' ')} failed: ${stderr}`);
  return { seconds, stderr };
}

/** The median of three runs, in seconds. */
export function timeCommand(command: string[], cores = 1): number {
  return median(Array.from({ length: 3 }, () => runCommand(command, cores).seconds));
}

/** A figure's value, with the two times that it compares. */
export const ratio = (seconds: number, against: number) => ({
  value: seconds / against,
  unit: '×' as const,
  detail: `${rounded(seconds)} s against ${rounded(against)} s`,
});
