/** Importing a session's folder, and a whole visit in one file. */
import { basename, join } from 'node:path';
import { EMOTIONS } from '../../src-main/engine/emotion.ts';
import type { App } from '../support/app.ts';
import { sampleOf } from '../support/features/agreement.ts';
import { openImport } from '../support/importing.ts';
import { ffmpeg } from '../support/recordings.ts';
import { button } from '../support/steps.ts';
import { ratio } from './commands.ts';
import { TENFOLD_LIMIT } from './figure.ts';
import { converted, longRecording } from './speech.ts';
import { memoryGauge, secondsFor, startApp, timeClick, untilScored, watchStalls } from './window.ts';

const CONFIRM = 'main button[type=submit]';

export async function* figures(folder: string) {
  const session = join(folder, 'session');
  converted(takesOfOneSpeaker(), session, { rate: 48_000, format: 'wav' });
  const { seconds, stall } = await timeImport(folder, session);
  yield { work: 'Import and score 40 takes at 48 kHz', value: seconds, unit: 's', atMost: 1.5 };
  yield stall;

  const visits = [];
  for (const minutes of [6, 60]) {
    const path = join(folder, `visit-${minutes}.wav`);
    ffmpeg('-i', await longRecording(folder, minutes), '-ar', '48000', '-ac', '2', path);
    visits.push(await timeImport(folder, path, labelInOrder));
  }
  const [short, long] = visits;
  const work = 'Import 60 minutes of 48 kHz stereo against 6';
  yield { work, ...ratio(long.seconds, short.seconds), atMost: TENFOLD_LIMIT };
  yield long.stall;
  yield { work: '  peak memory', value: long.megabytes, unit: 'MB', atMost: 1200 };
}

function takesOfOneSpeaker(): string[] {
  const all = sampleOf('crema-d', 2690);
  const [speaker] = basename(all.at(-1)).split('_');
  const takesOf = (emotion: string) =>
    all.filter((file) => new RegExp(`^${speaker}_.+_${emotion.slice(0, 3)}_`, 'i').test(basename(file)));
  return EMOTIONS.flatMap((emotion) => takesOf(emotion).slice(0, 10));
}

async function labelInOrder(app: App) {
  await button(app, 'Label in order').click();
  await app.page.getByRole('menuitem').first().click();
  const leaveOut = app.page.getByText('Leave out takes without an emotion');
  if (await leaveOut.isVisible()) await leaveOut.click();
}

/** In an app that has just started. The time that `review` takes is the therapist's, and does not count. */
async function timeImport(folder: string, path: string, review?: (app: App) => Promise<void>) {
  await using app = await startApp({ userData: join(folder, `data of ${basename(path)}`) });
  await openImport(app);
  await app.willChoose(path);
  await app.page.waitForTimeout(1000);
  const gauge = memoryGauge(app);
  let megabytes = 0;
  using timers = new DisposableStack();
  timers.use(setInterval(() => (megabytes = Math.max(megabytes, gauge())), 250));

  const stalls = await watchStalls(app);
  const reading = (await timeClick(button(app, 'Choose files'), CONFIRM)) / 1000;
  await review?.(app);
  const confirm = () => app.page.locator(CONFIRM).dispatchEvent('click');
  const saving = await secondsFor(() => untilScored(app, confirm));
  await app.page.waitForTimeout(500);
  return { seconds: reading + saving, stall: await stalls(), megabytes };
}
