/** How the command line's time and memory grow with the work, and shrink with threads. */
import { sampleOf } from '../support/features/agreement.ts';
import { features, INSTALLED, ratio, runCommand, timeCommand } from './commands.ts';
import { rounded, TENFOLD_LIMIT } from './figure.ts';
import { longRecording } from './speech.ts';

/** Not `maxRSS`, which a process inherits from its parent. */
const REPORT_MEMORY = `data:text/javascript,import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:.*/)[0]));`;

function runBatch(files: string[], jobs = 1) {
  const cli = INSTALLED.toSpliced(1, 0, '--import', REPORT_MEMORY);
  const { seconds, stderr } = runCommand(features('clinical', files, { jobs, cli }), jobs);
  return { seconds, megabytes: parseInt(stderr.split('VmHWM:').at(-1)) / 1024 };
}

export async function* figures(folder: string) {
  const time = (files: string[], jobs = 1) => timeCommand(features('clinical', files, { jobs }), jobs);
  const some = sampleOf('crema-d', 600);
  const many = Array(10).fill(some).flat();

  yield { work: 'One take, from start to exit', value: 1000 * time(some.slice(0, 1)), unit: 'ms' };
  yield { work: 'One thread against two, 600 takes', ...ratio(time(some), time(some, 2)), atLeast: 1.8 };

  const [small, large, shared] = [runBatch(some), runBatch(many), runBatch(many, 2)];
  const detail = `${rounded(large.megabytes)} MB against ${rounded(small.megabytes)} MB`;
  yield {
    work: 'One thread against two, 6,000 takes',
    ...ratio(large.seconds, shared.seconds),
    atLeast: 1.8,
  };
  yield { work: '6,000 takes against 600', ...ratio(large.seconds, small.seconds), atMost: TENFOLD_LIMIT };
  yield { work: '  in peak memory', value: large.megabytes / small.megabytes, unit: '×', detail };

  const short = runBatch([await longRecording(folder, 6)]);
  const long = runBatch([await longRecording(folder, 60)]);
  yield {
    work: 'One file of 60 minutes against 6',
    ...ratio(long.seconds, short.seconds),
    atMost: TENFOLD_LIMIT,
  };
}
