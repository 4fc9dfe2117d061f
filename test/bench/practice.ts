/** How far the Practice screen lags behind a voice at the microphone. */
import { join } from 'node:path';
import { median } from '../../src-main/engine/signal/statistics.ts';
import { expect, launchApp } from '../support/app.ts';
import {
  MICROPHONE_RATE,
  microphoneFile,
  speakerLoop,
  untilBetweenSentences,
} from '../support/fake-microphone.ts';
import { addPatient, button } from '../support/steps.ts';
import { setUp } from '../support/unlock.ts';
import { rounded } from './figure.ts';
import { timeClick } from './window.ts';

const WARM_UP_TAKES = 3;
const SCORED_TAKES = 5;
const LISTENING_MS = 8000;

/** A tone that leaps up in pitch and amplitude at once, so that the leap shows in the samples and on the canvas. */
const LEAP = { low: { hz: 120, peak: 0.1 }, high: { hz: 180, peak: 0.4 } };

const typical = (ms: number[]) => ({
  value: median(ms),
  unit: 'ms',
  detail: `longest of ${ms.length}: ${rounded(Math.max(...ms))} ms`,
});

export async function* figures(folder: string) {
  yield { work: 'End of a take to its score', ...typical(await timeScores(folder)), atMost: 100 };
  const { lags, frameRate } = await followLeaps(folder);
  yield { work: 'Live pitch behind the voice', ...typical(lags), atMost: 50 };
  yield { work: '  drawn at', value: Math.round(frameRate), unit: 'frames/s', atLeast: 60 };
}

async function startPractising(folder: string, name: string, samples: Float32Array) {
  const app = await launchApp({ userData: join(folder, name), microphone: microphoneFile(folder, samples) });
  await setUp(app);
  await addPatient(app);
  await app.page.getByRole('tab', { name: 'Practice' }).click();
  await button(app, 'Start practising').click();
  return app;
}

/** Each take is ended by a click, which marks the moment exactly. */
async function timeScores(folder: string): Promise<number[]> {
  const { samples } = speakerLoop([1, 2, 3].map((sentence) => ({ emotion: 'neutral', sentence })));
  await using app = await startPractising(folder, 'scores', samples);
  const [record, stop] = [button(app, 'Record an attempt'), button(app, 'Listening')];
  const times = [];
  for (let take = 0; take < WARM_UP_TAKES + SCORED_TAKES; take++) {
    await expect(record).toBeEnabled({ timeout: 20_000 });
    await untilBetweenSentences(app.page);
    await record.click();
    await app.page.waitForFunction(() => performance.now() - window.loudAt < 100);
    await untilBetweenSentences(app.page);
    if (take < WARM_UP_TAKES) await stop.click();
    else times.push(await timeClick(stop, '[role=status] [class*=distance]'));
  }
  return times;
}

async function followLeaps(folder: string) {
  const samples = new Float32Array(MICROPHONE_RATE).map((_, at) => {
    const { hz, peak } = at < MICROPHONE_RATE / 2 ? LEAP.low : LEAP.high;
    return peak * (1 - 2 * (((hz * at) / MICROPHONE_RATE) % 1));
  });
  await using app = await startPractising(folder, 'leaps', samples);
  await button(app, 'Record an attempt').click();
  await app.page.waitForTimeout(500);
  const { leaps, frames } = await app.page.evaluate(spy, { loud: 2 * LEAP.low.peak, ms: LISTENING_MS });

  const heights = frames.map(({ y }) => y).filter(Number.isFinite);
  const midway = (Math.min(...heights) + Math.max(...heights)) / 2;
  const shownAt = (leap: number) => frames.find(({ time, y }) => time > leap && y < midway)?.time;
  return {
    lags: leaps.map((leap) => shownAt(leap) - leap).filter(Number.isFinite),
    frameRate: (1000 * (frames.length - 1)) / (frames.at(-1).time - frames[0].time),
  };
}

/** Runs in the window: when each leap was heard, and when each frame was drawn, with the height of its newest point. */
async function spy({ loud, ms }) {
  const after = (prototype, name, listener) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      original.apply(this, args);
      listener(...args, this);
    };
  };
  const [leaps, frames] = [[], []];
  let loudAt = performance.now();
  let y = NaN;
  after(AudioData.prototype, 'copyTo', (samples, _options, block) => {
    const first = samples.findIndex((sample) => Math.abs(sample) > loud);
    if (first < 0) return;
    const now = performance.now();
    // A block arrives with its last sample.
    if (now - loudAt > 300) leaps.push(now - (1000 * (samples.length - first)) / block.sampleRate);
    loudAt = now;
  });
  after(CanvasRenderingContext2D.prototype, 'lineTo', (_x, to) => (y = to));
  after(CanvasRenderingContext2D.prototype, 'stroke', () => frames.push({ time: performance.now(), y }));
  await new Promise((done) => setTimeout(done, ms));
  return { leaps, frames };
}
