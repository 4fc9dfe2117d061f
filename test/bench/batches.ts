/** How the command line's time and memory grow with the work, and shrink with threads. */
import { sampleOf } from '../support/features/agreement.ts';
import { features, INSTALLED, ratio, runCommand, timeCommand } from './commands.ts';
import { rounded, TENFOLD_LIMIT } from './figure.ts';
import { longRecording } from './speech.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function peakMegabytes(files: string[]): number {
  const cli = INSTALLED.toSpliced(1, 0, '--import', REPORT_MEMORY);
  const lines = runCommand(features('clinical', files, { cli })).trim();
  return Number(lines.split('\n').at(-1)) / 1024;
}

export async function* figures(folder: string) {
  const time = (files: string[], jobs = 1, runs = 1) =>
    timeCommand(features('clinical', files, { jobs }), { cores: jobs, runs });
  const some = sampleOf('crema-d', 600);
  const many = Array(10).fill(some).flat();

  yield { work: 'One take, from start to exit', value: 1000 * time(some.slice(0, 1), 1, 5), unit: 'ms' };
  const [forSome, forMany] = [time(some, 1, 3), time(many)];
  yield { work: 'One thread against two, 600 takes', ...ratio(forSome, time(some, 2, 3)), atLeast: 1.8 };
  yield { work: 'One thread against two, 6,000 takes', ...ratio(forMany, time(many, 2)), atLeast: 1.8 };
  yield { work: '6,000 takes against 600', ...ratio(forMany, forSome), atMost: TENFOLD_LIMIT };

  const [small, large] = [some, many].map(peakMegabytes);
  const detail = `${rounded(large)} MB against ${rounded(small)} MB`;
  yield { work: '  in peak memory', value: large / small, unit: '×', detail };

  const [short, long] = [await longRecording(folder, 6), await longRecording(folder, 60)];
  yield {
    work: 'One file of 60 minutes against 6',
    ...ratio(time([long]), time([short])),
    atMost: TENFOLD_LIMIT,
  };
}
