import { readFileSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3-random';
import { expect, it } from 'vitest';
import { amendLedger } from '../../../src-main/store/ledger.ts';
import { testPatient, testSession } from '../../support/records.ts';
import { deciphered, tracesOf } from '../../support/traces.ts';
import {
  addFullPatient,
  contents,
  newVault,
  restored,
  scratchFolder,
  unlocked,
} from '../../support/vault.ts';

async function finishErasures(vault) {
  await vault.rewriteRecords();
  await vault.reconcileCopies();
}

it('leaves no trace in the records, their log or the backups, even for a holder of the key', async () => {
  const { folder, vault, store, db, key } = await newVault();
  addFullPatient(store, 'STAYS');
  const others = contents(db, 'access_log');
  const patientId = addFullPatient(store, 'GOES');
  store.accessLog.add('view', patientId);
  await vault.backUp();
  store.patients.update(patientId, { archived: true });
  expect(tracesOf('GOES', folder.path, key)).toHaveLength(3);

  await vault.erase(patientId);
  await finishErasures(vault);
  expect(tracesOf('GOES', folder.path, key)).toEqual([]);
  expect(contents(db, 'access_log')).toEqual(others);
  expect(store.accessLog.page(1)).toMatchObject([{ action: 'erase', patientId, name: null }]);
  expect(await vault.backupState()).toMatchObject({ awaitingErasure: [], isErasing: false });
  store.close();
  expect(contents((await restored(folder)).db, 'access_log')).toEqual(others);
});

it('removes the copies that SQLite leaves behind when it moves rows', async () => {
  const { vault, store, db, key, file } = await newVault();
  const random = randomLcg(0.1);
  const upTo = (limit: number) => Math.floor(random() * limit);
  const notes = (who: number) => (who % 4 ? 'STAYS' : 'GOES').repeat(1 + upTo(150));
  const ids = Array.from({ length: 40 }, () => store.patients.add(testPatient()).id);
  const sessions = [];
  store.transaction(() => {
    while (sessions.length < 3000) {
      const who = upTo(ids.length);
      sessions.push({ who, id: store.sessions.add(testSession(ids[who], { notes: notes(who) })).id });
      const edited = sessions[upTo(sessions.length)];
      store.sessions.update(edited.id, { notes: notes(edited.who) });
    }
  });
  for (const id of ids.filter((_, who) => who % 4 === 0)) await vault.erase(id);
  db.script('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(deciphered(file, key).includes('GOESGOES')).toBe(true);
  await vault.rewriteRecords();
  expect(deciphered(file, key).includes('GOESGOES')).toBe(false);
});

it('loses nothing that is saved while the file is being rewritten', async () => {
  const { folder, vault, store, key } = await newVault();
  await vault.erase(addFullPatient(store, 'GOES'));
  let saved = 0;
  const saving = setInterval(() => store.patients.add(testPatient({ identifier: `TEST-${saved++}` })), 5);
  await vault.rewriteRecords();
  clearInterval(saving);
  await vault.rewriteRecords();
  expect(tracesOf('GOES', folder.path, key)).toEqual([]);
  store.patients.add(testPatient());
  store.close();
  expect((await unlocked(folder)).store.patients.list()).toHaveLength(saved + 1);
});

it('finishes at the next unlock what a kill cut short', async () => {
  const { folder, vault, store, key } = await newVault();
  const patientId = addFullPatient(store, 'GOES');
  await vault.backUp();
  await store.audio.addGradually(Buffer.from('GOES, in an import that never finished'));
  await amendLedger(folder.path, () => ({ erased: { [patientId]: new Date().toISOString() } }));
  store.close();

  const again = await unlocked(folder);
  expect(again.store.patients.list()).toEqual([]);
  await finishErasures(again.vault);
  expect(tracesOf('GOES', folder.path, key)).toEqual([]);
});

it('reaches a drive that was unplugged, and no restore brings the patient back meanwhile', async () => {
  const { folder, vault, store, key } = await newVault();
  const patientId = addFullPatient(store, 'GOES');
  const drive = scratchFolder();
  await vault.useBackupFolder(drive);
  await vault.backUp();
  const { folder: plugged } = await vault.backupState();
  const unplugged = join(scratchFolder(), 'unplugged');
  renameSync(plugged, unplugged);

  await vault.erase(patientId);
  await finishErasures(vault);
  expect((await vault.backupState()).awaitingErasure).toEqual([plugged]);
  store.close();

  renameSync(unplugged, plugged);
  expect(tracesOf('GOES', drive, key)).toHaveLength(1);
  const again = await restored(folder);
  expect(again.store.patients.list()).toEqual([]);
  await finishErasures(again.vault);
  expect([drive, folder.path].flatMap((place) => tracesOf('GOES', place, key))).toEqual([]);
  expect(await again.vault.backupState()).toMatchObject({ awaitingErasure: [], isErasing: false });
});

it('stops asking for a former folder that no longer exists', async () => {
  const { vault, store } = await newVault();
  const [former, present] = [scratchFolder(), scratchFolder()];
  for (const drive of [former, present]) await vault.useBackupFolder(drive);
  rmSync(former, { recursive: true });
  const awaitingAfterErasure = async () => {
    await vault.erase(store.patients.add(testPatient()).id);
    return (await vault.backupState()).awaitingErasure;
  };
  expect(await awaitingAfterErasure()).toHaveLength(1);
  await vault.forgetLostFolders();
  expect(await awaitingAfterErasure()).toEqual([]);
});

it('keeps a damaged copy until it may hold someone who is erased', async () => {
  const { folder, vault, store, key } = await newVault();
  await vault.erase(store.patients.add(testPatient()).id);
  const patientId = addFullPatient(store, 'GOES');
  await vault.backUp();
  const copy = join((await folder.knownBackups())[0].path, 'store.db');
  truncateSync(copy, statSync(copy).size - 16_384);
  const damaged = readFileSync(copy);

  await finishErasures(vault);
  expect(readFileSync(copy).equals(damaged)).toBe(true);
  await vault.erase(patientId);
  await finishErasures(vault);
  expect(tracesOf('GOES', folder.path, key)).toEqual([]);
});
