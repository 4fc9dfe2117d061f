/** Times the store at the given sizes in gigabytes, with a visit going on during the backup. */
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { newSecretCode } from '../../src-main/contract/secrets.ts';
import { median } from '../../src-main/engine/signal/statistics.ts';
import { DataFolder } from '../../src-main/store/data-folder.ts';
import { OpenVault } from '../../src-main/store/open-vault.ts';
import { testPatient, testTake } from '../support/records.ts';
import { addSession, spokenTakes } from '../support/seeded-clinic.ts';

const PATIENTS = 500;
/** Three seconds at 48 kHz. */
const bytes = randomBytes(288_000);
const takes = (await spokenTakes({ sentences: 10 })).map((take) => ({ ...take, bytes }));
const secrets = { passphrase: 'a passphrase for tests only', recoveryKey: newSecretCode() };

async function timed(work: () => unknown) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  await work();
  const [wallMs, { user, system }] = [performance.now() - start, process.cpuUsage(cpuAtStart)];
  await sleep(5);
  delay.disable();
  return {
    ms: Math.round(wallMs),
    'CPU ms': Math.round((user + system) / 1000),
    'longest stall, ms': Math.round(delay.max / 1e6),
  };
}

for (const gigabytes of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [0.05, 0.5]) {
  const folder = new DataFolder(mkdtempSync(join(tmpdir(), 'prosodia-bench-')));
  let vault = new OpenVault(folder, await folder.create(secrets));
  const ids = vault.store.transaction(() =>
    Array.from({ length: PATIENTS }, () => vault.store.patients.add(testPatient()).id),
  );
  // Ten sessions a patient, for as many patients as it takes.
  for (let count = 0; count * takes.length * bytes.length < gigabytes * 1e9; count++) {
    vault.store.transaction(() => addSession(vault.store, ids[Math.floor(count / 10)], {}, takes));
  }
  const visit = addSession(vault.store, ids.at(-1), {}, []);
  vault.store.close();

  const saves = [];
  async function backUpDuringVisit() {
    const recording = setInterval(() => {
      const start = performance.now();
      vault.store.takes.add(testTake(visit.id), bytes);
      saves.push(performance.now() - start);
    }, 500);
    await vault.backUp().finally(() => clearInterval(recording));
  }
  const figures = {
    Unlock: await timed(
      async () => (vault = new OpenVault(folder, await folder.unlock({ passphrase: secrets.passphrase }))),
    ),
    'List 500 patients': await timed(() => vault.store.patients.list()),
    'Find unscored sessions': await timed(() => vault.store.scores.lacking(1)),
    'Back up and verify': await timed(backUpDuringVisit),
    'Hand over ten sessions': await timed(() =>
      vault.store.handOver(ids[0], { path: join(folder.path, 'patient'), code: newSecretCode() }),
    ),
    'Erase them': await timed(() => vault.erase(ids[0]).then(() => vault.rewriteRecords())),
  };
  console.log(`${gigabytes} GB`);
  console.table(figures);
  console.log(
    `${saves.length} takes saved during the backup: median ${median(saves).toFixed(0)} ms, longest ${Math.max(...saves).toFixed(0)} ms`,
  );
  vault.store.close();
  rmSync(folder.path, { recursive: true });
}
