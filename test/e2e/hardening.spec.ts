import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { calls } from '../../src-main/contract/calls.ts';
import { expect, test } from '../support/app.ts';
import { addPatient } from '../support/steps.ts';
import { openDemo, setUp } from '../support/unlock.ts';

const answer = (page, name, input) => page.evaluate((call) => window.prosodia.call(...call), [name, input]);

test('each call rejects a malformed payload, and no record is in reach while locked', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await setUp(app);
  const patientId = await addPatient(app);
  const before = await app.call('patients.get', { patientId });

  const malformed = [null, 7, 'text', [], { patientId: '../x' }, { patientId, unknown: 1 }];
  for (const name of [...Object.keys(calls), 'constructor', 'no.suchCall']) {
    for (const input of malformed) {
      const reply = await answer(page, name, input);
      expect(reply, `${name} ${JSON.stringify(input)}`).toMatchObject({
        problem: { code: 'malformed-call' },
      });
    }
  }
  expect(await app.call('patients.get', { patientId })).toEqual(before);

  await app.menu('lock');
  await expect(page.getByRole('button', { name: 'Unlock' })).toBeVisible();
  expect(await answer(page, 'patients.get', { patientId })).toMatchObject({ problem: { code: 'locked' } });
});

test('the app makes no network request, and could not', async ({ launch, scratch }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url);
  expect(connections).toBe(1);

  const netLog = join(scratch, 'net-log.json');
  const app = await launch({ args: [`--log-net-log=${netLog}`] });
  await app.electron.evaluate(() => {
    globalThis.sockets = 0;
    process
      .getBuiltinModule('node:diagnostics_channel')
      .subscribe('net.client.socket', () => globalThis.sockets++);
  });
  await openDemo(app);
  await expect(app.page.getByText('Improved').first()).toBeVisible({ timeout: 120_000 });
  for (const screen of ['sessions', 'reports', 'references', 'help', 'about']) await app.menu(screen);

  const outcome = await app.page.evaluate(async (url) => {
    const fetched = await fetch(url).then(
      () => true,
      () => false,
    );
    const opened = window.open(url);
    new Image().src = url;
    location.href = url;
    await new Promise((later) => setTimeout(later, 500));
    return { fetched, opened, origin: location.origin, node: typeof require };
  }, url);
  expect(outcome).toEqual({ fetched: false, opened: null, origin: 'prosodia://app', node: 'undefined' });
  const fromMain = await app.electron.evaluate(
    ({ net }, url) =>
      net.fetch(url).then(
        () => true,
        () => false,
      ),
    url,
  );
  expect(fromMain).toBe(false);
  expect(await app.electron.evaluate(() => globalThis.sockets)).toBe(0);

  await app.close();
  server.close();
  expect(connections).toBe(1);
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  expect(
    events
      .map(({ type }) => names.get(type))
      .filter((name) => /^(TCP|UDP|URL_REQUEST|HOST_RESOLVER)/.test(name)),
  ).toEqual([]);
});

test('the microphone is the only permission', async ({ launch, scratch }) => {
  const app = await launch({ microphone: join(scratch, 'none.wav') });
  const granted = await app.page.evaluate(async () => {
    const can = (wanted) =>
      navigator.mediaDevices.getUserMedia(wanted).then(
        () => true,
        () => false,
      );
    return {
      microphone: await can({ audio: true }),
      camera: await can({ video: true }),
      notifications: await Notification.requestPermission(),
    };
  });
  expect(granted).toEqual({ microphone: true, camera: false, notifications: 'denied' });
});

test('a second instance leaves the records to the first, which says so', async ({ launch }) => {
  const app = await launch();
  await setUp(app);
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { message }) => (globalThis.shown = message);
  });
  const second = spawnSync(app.executablePath, app.args, { encoding: 'utf8', timeout: 60_000 });
  expect(second.status).toBe(0);
  await expect.poll(() => app.electron.evaluate(() => globalThis.shown)).toContain('already open');
  await addPatient(app);
});

test('each opening of a patient is in the access log', async ({ launch }) => {
  const app = await launch();
  await setUp(app);
  for (const name of ['A', 'B']) await addPatient(app, `Test patient ${name}`, name);
  for (const name of ['A', 'B', 'A']) {
    await app.page.getByRole('navigation').getByText(`Test patient ${name}`).click();
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(`Test patient ${name}`);
  }
  const latest = async () =>
    (await app.call('accessLog.page', {})).entries.slice(0, 4).map(({ identifier }) => identifier);
  await expect.poll(latest).toEqual(['A', 'B', 'A', 'B']);
});

test('the window comes back with its size, zoom, language and theme', async ({ launch }) => {
  const app = await launch();
  await app.resize(1100, 700);
  await app.setPreferences('es', 'dark');
  const look = ({ electron }) =>
    electron.evaluate(({ BrowserWindow, Menu, nativeTheme }) => {
      const [window] = BrowserWindow.getAllWindows();
      const menu = Menu.getApplicationMenu().getMenuItemById('lock').label;
      return {
        size: window.getSize(),
        zoom: window.webContents.getZoomLevel(),
        dark: nativeTheme.shouldUseDarkColors,
        menu,
      };
    });
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.setZoomLevel(1),
  );
  await app.call('app.setPreferences', { hideOtherPatients: true });
  const before = await look(app);
  expect(before).toMatchObject({ zoom: 1, dark: true, menu: 'Bloquear' });
  await app.close();
  const again = await launch();
  await expect.poll(() => look(again)).toEqual(before);
  expect((await again.call('app.info')).preferences.hideOtherPatients).toBe(true);
});
