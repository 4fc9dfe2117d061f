/** Times the launch and each screen in a clinic of 500 patients, one of whom has 100 sessions of 40 takes. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../../src-main/engine/signal/statistics.ts';
import { launchApp } from '../support/app.ts';
import { testPatient } from '../support/records.ts';
import { addSession, scoredProgress, seedClinic, spokenTakes } from '../support/seeded-clinic.ts';
import { unlock } from '../support/unlock.ts';

const ROUNDS = 7;
const WEEK_MS = 7 * 86_400_000;

/** In a therapist's order: what is clicked, and what shows that the screen is there. */
const STEPS = {
  Progress: ['[role=option][data-key]', 'main section canvas'],
  'One emotion': ['main section header button', 'main caption'],
  Sessions: ['[role=tab][data-key=sessions]', 'table[aria-label=Sessions]'],
  'One session': ['main tbody button', 'table[aria-label^=Takes]'],
  'One take': ['table[aria-label^=Takes] th button', 'main li button[aria-expanded]'],
  Practice: ['[role=tab][data-key=practice]', '[role=tabpanel][id$=practice] *'],
  Reports: ['[role=tab][data-key=reports]', '[role=tabpanel][id$=reports] *'],
  Settings: ['nav li:nth-child(3) button', 'nav li:nth-child(3) [aria-current=page]'],
};

/** Runs in the window: milliseconds from a click to the end of the first frame that shows its result. */
async function timeClick([target, sign]) {
  const start = performance.now();
  document.querySelector(target).click();
  do {
    if (performance.now() - start > 10_000) throw new Error(`${sign} did not appear.`);
    await new Promise(requestAnimationFrame);
  } while (!document.querySelector(sign));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

const userData = mkdtempSync(join(tmpdir(), 'prosodia-bench-'));
const voices = await Promise.all(
  [0.1, 0.5, 0.9].map((expressiveness) => spokenTakes({ sentences: 10, expressiveness })),
);
const patientId = await seedClinic(userData, (store) => {
  const [{ id }] = Array.from({ length: 500 }, (_, n) =>
    store.patients.add(testPatient({ identifier: `TEST-${n}`, name: `Test patient ${1000 + n}` })),
  );
  for (let week = 0; week < 100; week++) {
    const date = new Date(Date.UTC(2024, 0, 1) + week * WEEK_MS).toISOString().slice(0, 10);
    addSession(
      store,
      id,
      { date, phase: week < 5 ? 'baseline' : 'treatment' },
      voices[Math.floor(week / 34)],
    );
  }
  return id;
});

const times = Object.fromEntries(['Launch to unlock', ...Object.keys(STEPS)].map((name) => [name, []]));

async function launch() {
  const start = Date.now();
  const app = await launchApp({ userData });
  await app.page.getByRole('button', { name: 'Unlock' }).waitFor();
  const painted = await app.page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint && performance.timeOrigin + paint.startTime;
  });
  times['Launch to unlock'].push((await painted.jsonValue()) - start);
  return app;
}

let app = await launch();
await unlock(app);
await scoredProgress(app, patientId);
for (let again = 0; again < 3; again++) {
  await app.close();
  app = await launch();
}
await unlock(app);
await app.page.waitForTimeout(3000);

const devtools = await app.page.context().newCDPSession(app.page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
/** Milliseconds of processor time so far on the two threads that a screen waits for, whatever else the machine does. */
async function busyTime() {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const { user, system } = await app.electron.evaluate(() => process.threadCpuUsage());
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value + (user + system) / 1000;
}

const busy = Object.fromEntries(Object.keys(STEPS).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  // Any command empties the window's cache, so that each round reads from the store.
  await app.setPreferences('en', 'light');
  for (const [name, step] of Object.entries(STEPS)) {
    await app.page.waitForTimeout(700);
    const before = await busyTime();
    times[name].push(await app.page.evaluate(timeClick, step));
    busy[name].push((await busyTime()) - before);
  }
}
await app.close();
rmSync(userData, { recursive: true });

console.table(
  Object.entries(times).map(([screen, ms]) => ({
    screen,
    'first, ms': Math.round(ms[0]),
    'median, ms': Math.round(median(ms)),
    ...(screen in busy && {
      'first, CPU ms': Math.round(busy[screen][0]),
      'median, CPU ms': Math.round(median(busy[screen])),
    }),
  })),
);
