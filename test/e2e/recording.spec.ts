import { greatest, min } from 'd3-array';
import { decode } from '../../src-main/audio/decode.ts';
import { encodeWav } from '../../src-main/audio/wav.ts';
import { resample } from '../../src-main/engine/signal/resample.ts';
import { EMOTIONS } from '../../src-main/engine/emotion.ts';
import { expect, test, type App } from '../support/app.ts';
import {
  MICROPHONE_RATE,
  microphoneFile,
  speakerLoop,
  untilBetweenSentences,
} from '../support/fake-microphone.ts';
import { addPatient, button } from '../support/steps.ts';
import { setUp, unlock } from '../support/unlock.ts';

const SPEAKER = speakerLoop(
  Array.from({ length: 28 }, (_, n) => ({
    emotion: EMOTIONS[n % 4],
    sentence: 2,
    expressiveness: 0.4,
  })),
);

test.describe.configure({ mode: 'parallel' });

const heading = ({ page }: App) => page.getByRole('heading', { level: 1 });

async function storedTakes(app: App, patientId) {
  const [{ session }] = await app.call('sessions.list', { patientId });
  return (await app.call('sessions.get', { sessionId: session.id })).takes;
}

async function storedSound(app: App, takeId) {
  const wav = await app.page.evaluate(async (takeId) => {
    const { value } = await window.prosodia.call('takes.audio', { takeId, whole: true });
    return value.toBase64();
  }, takeId);
  return decode(Buffer.from(wav, 'base64'));
}

/** Aligns the two. Gives the difference in dB below `played`, and the share of its energy that was recorded. */
function compare(played: Float32Array, stored: Float32Array) {
  const peakOf = (samples) => samples.reduce((best, sample, at) => (sample > samples[best] ? at : best), 0);
  const shift = peakOf(stored) - peakOf(played);
  let [whole, recorded, residue] = [0, 0, 0];
  played.forEach((sample, at) => {
    whole += sample ** 2;
    // On a busy machine the key may come just after the first sound.
    if (at + shift < 0) return;
    recorded += sample ** 2;
    residue += (sample - (stored[at + shift] ?? 0)) ** 2;
  });
  return { likeness: 10 * Math.log10(recorded / residue), share: recorded / whole };
}

async function pressBetweenSentences(app: App) {
  await untilBetweenSentences(app.page);
  await app.page.keyboard.press('Space');
}

async function passRoomCheck(app: App) {
  await expect(button(app, 'Check the room')).toBeFocused();
  await pressBetweenSentences(app);
  await expect(button(app, /^(Start|Resume)$/)).toBeFocused();
  await app.page.keyboard.press('Space');
}

async function recordTakes(app: App, first: number, last: number) {
  for (let take = first; take <= last; take++) {
    await expect(heading(app)).toHaveText(`Take ${take} of 40`);
    await pressBetweenSentences(app);
    await expect(heading(app)).not.toHaveText(`Take ${take} of 40`);
  }
}

test('forty takes need at most 45 key presses, survive a kill, and are stored as they were played', async ({
  launch,
  scratch,
}) => {
  test.setTimeout(600_000);
  const microphone = microphoneFile(scratch, SPEAKER.samples);
  let app = await launch({ microphone });
  await setUp(app);
  const patientId = await addPatient(app);
  const countPresses = () =>
    app.page.evaluate(() => {
      window.presses = 0;
      for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => window.presses++, true);
    });
  const presses = () => app.page.evaluate(() => window.presses);

  await countPresses();
  await button(app, 'Record session').click();
  await passRoomCheck(app);
  await recordTakes(app, 1, 22);
  let total = await presses();
  await pressBetweenSentences(app);
  await expect(button(app, 'Listening')).toBeVisible();
  app.electron.process().kill('SIGKILL');
  await app.electron.waitForEvent('close');

  app = await launch({ microphone });
  await unlock(app);
  expect(await storedTakes(app, patientId)).toHaveLength(22);
  await app.page.getByRole('navigation').getByText('Test patient').click();
  await app.page.getByRole('tab', { name: 'Sessions' }).click();
  await button(app, 'Resume recording').click();
  await passRoomCheck(app);
  await countPresses();
  await recordTakes(app, 23, 40);
  expect((await storedTakes(app, patientId)).filter(({ score }) => score)).toEqual([]);
  await expect(button(app, 'Finish and see the results')).toBeFocused();
  await app.page.keyboard.press('Space');
  await expect(app.page.getByRole('tab', { name: 'Sessions' })).toBeVisible();
  total += await presses();
  expect(total).toBeLessThanOrEqual(45);

  const takes = await storedTakes(app, patientId);
  expect(takes.filter(({ score }) => score)).toHaveLength(40);
  // As the microphone's file holds them, in 16 bits.
  const played = await Promise.all(SPEAKER.sounds.slice(0, 4).map((sound) => decode(encodeWav(sound))));
  const matches = [];
  for (const { id, capture } of takes) {
    expect(capture).toMatchObject({
      echoCancellation: false,
      noiseSuppression: false,
      autoGainControl: false,
    });
    const { samples } = resample(await storedSound(app, id), MICROPHONE_RATE);
    const tried = played.map((sound) => compare(sound.samples, samples));
    matches.push(greatest(tried, ({ likeness }) => likeness));
  }
  const [likeness, share] = ['likeness', 'share'].map((name) => min(matches, (match) => match[name]));
  console.log(
    `${total} key presses; ${share.toFixed(3)} of each sentence stored, error ${(-likeness).toFixed(0)} dB`,
  );
  expect(likeness).toBeGreaterThan(40);
  expect(share).toBeGreaterThan(0.9);
});

test('a take can be skipped, heard again and retaken, and an early finish is confirmed', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ microphone: microphoneFile(scratch, SPEAKER.samples) });
  await setUp(app);
  const patientId = await addPatient(app);
  await app.menu('record');
  await expect(button(app, 'Check the room')).toBeFocused();
  await app.expectAccessible();
  await passRoomCheck(app);
  await expect(heading(app)).toHaveText('Take 1 of 40');
  await app.page.keyboard.press('s');
  await recordTakes(app, 2, 2);
  const [first] = await storedTakes(app, patientId);
  await app.expectAccessible();

  await app.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      window.played = this.buffer.duration;
    };
    AudioBufferSourceNode.prototype.stop = () => {};
  });
  await app.page.keyboard.press('p');
  await expect.poll(() => app.page.evaluate(() => window.played)).toBeCloseTo(first.analysis.duration, 2);
  await app.page.keyboard.press('r');
  await recordTakes(app, 2, 2);
  const takes = await storedTakes(app, patientId);
  expect(takes).toMatchObject([{ sentence: 2 }]);
  expect(takes[0].id).not.toBe(first.id);

  await button(app, 'Finish now').click();
  await expect(app.page.getByRole('dialog')).toContainText('39 takes are missing. Without 3 neutral takes');
});

test('a tone that steps by 12 dB keeps its step', async ({ launch, scratch }) => {
  const tone = new Float32Array(4 * MICROPHONE_RATE).map((_, at) => {
    const time = at / MICROPHONE_RATE;
    return (time < 2 ? 0.05 : 0.05 * 10 ** (12 / 20)) * Math.sin(2 * Math.PI * 200 * time);
  });
  const app = await launch({ microphone: microphoneFile(scratch, tone) });
  await setUp(app);
  const patientId = await addPatient(app);
  await app.menu('record');
  // A tone never falls silent, so each take is ended by its button.
  await button(app, 'Check the room').click();
  await button(app, 'Listening').click();
  await button(app, 'Go on without passing').click();
  await button(app, /^Record/).click();
  await app.page.waitForTimeout(4500);
  await button(app, 'Listening').click();
  await expect(button(app, 'Record again').or(app.page.getByText('Take 2 of 40'))).toBeVisible();

  const [take] = await storedTakes(app, patientId);
  const { samples, rate } = await storedSound(app, take.id);
  const levels = [];
  for (let at = 0; at + rate / 10 < samples.length; at += rate / 10) {
    const power = samples.subarray(at, at + rate / 10).reduce((sum, sample) => sum + sample ** 2, 0);
    levels.push(10 * Math.log10(power));
  }
  expect(Math.max(...levels) - Math.min(...levels)).toBeCloseTo(12, 0);
});

test('a microphone that gives zeros, is denied or is unplugged is named as such', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ microphone: microphoneFile(scratch, new Float32Array(2 * MICROPHONE_RATE)) });
  const alert = app.page.getByRole('alert');
  await setUp(app);
  await addPatient(app);
  await app.page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await open(wanted));
  });
  await app.menu('record');
  await expect(alert).toContainText('sends no sound at all');

  await button(app, 'Check the room').click();
  await app.page.evaluate(() =>
    Object.defineProperty(window.stream.getTracks()[0], 'stats', {
      value: { totalFrames: 1e9, deliveredFrames: 0 },
    }),
  );
  await button(app, 'Listening').click();
  await expect(alert.last()).toContainText('lost part of the sound');

  await button(app, 'Check the room').click();
  await app.page.evaluate(() => window.stream.getTracks()[0].stop());
  await expect(alert).toContainText('was unplugged');

  await app.electron.evaluate(({ session }) =>
    session.fromPartition('window').setPermissionRequestHandler((_contents, _kind, grant) => grant(false)),
  );
  await button(app, 'Try again').click();
  await expect(alert).toContainText('not allowed to use the microphone');
});
