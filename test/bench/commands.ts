import { spawnSync } from 'node:child_process';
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

/**
 * Seconds from start to exit, as the median of `runs`. The process is held to `cores` cores, so that no helper
 * thread, of V8, Java or Praat, works for free.
 */
export function timeCommand(command: string[], { cores = 1, runs = 3 } = {}): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    runCommand(['taskset', '--cpu-list', `0-${cores - 1}`, ...command]);
    return (performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

/** Returns what the command wrote to standard error. */
export function runCommand([program, ...args]: string[]): string {
  const options = { cwd: packageFile(''), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  const hasWorked = status === 0 || (status === SOME_REFUSED && stdout.includes(',ok,'));
  if (!hasWorked) throw error ?? new Error(`${args.slice(0, 8).join(' ')} failed: ${stderr}`);
  return stderr;
}

/** A figure's value, with the two times that it compares. */
export const ratio = (seconds: number, against: number) => ({
  value: seconds / against,
  unit: '×' as const,
  detail: `${rounded(seconds)} s against ${rounded(against)} s`,
});
