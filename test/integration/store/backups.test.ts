import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statfsSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBackups } from '../../../src-main/store/backups.ts';
import { outdated } from '../../../src-main/store/copies.ts';
import { DataFolder } from '../../../src-main/store/data-folder.ts';
import { storeWithTake, testTake } from '../../support/records.ts';
import {
  addFullPatient,
  contents,
  flipByte,
  newVault,
  restored,
  scratchFolder,
  unlocked,
} from '../../support/vault.ts';

it('restores identical data on a new machine', async () => {
  const { vault, store, db } = await newVault();
  const drive = scratchFolder();
  addFullPatient(store, 'MARKER');
  await vault.useBackupFolder(drive);
  await vault.backUp();

  const [backup] = await findBackups(drive);
  expect(await findBackups(dirname(backup.path))).toEqual([backup]);
  expect(await findBackups(backup.path)).toEqual([backup]);
  const elsewhere = await restored(new DataFolder(join(scratchFolder(), 'new')), backup);
  expect(contents(elsewhere.db)).toEqual(contents(db));
  expect((await elsewhere.vault.backupState()).folder).toBe(dirname(backup.path));
});

it('restores from a copy of the records’ own folder, with the takes that are still in its log', async () => {
  const { folder, store, db } = await newVault();
  storeWithTake(store);
  const copy = join(scratchFolder(), 'from the old computer');
  cpSync(folder.records, copy, { recursive: true });
  const [found] = await findBackups(copy);
  expect(contents((await restored(new DataFolder(scratchFolder()), found)).db)).toEqual(contents(db));
});

it('sets the present records aside when going back to a backup, and keeps the access log', async () => {
  const { folder, vault, store } = await newVault();
  store.accessLog.add('unlock');
  await vault.backUp();
  store.accessLog.add('export', addFullPatient(store, 'LATER'));
  store.close();
  const earlier = await restored(folder);
  expect(earlier.store.patients.list()).toEqual([]);
  expect(earlier.store.accessLog.page(9)).toMatchObject([{ action: 'export' }, { action: 'unlock' }]);
  earlier.store.close();
  const [setAside] = await findBackups(folder.setAside);
  expect((await restored(folder, setAside)).store.patients.list()).toHaveLength(1);
});

it('refuses a damaged backup and leaves the records alone', async () => {
  const { folder, vault, store, file } = await newVault();
  addFullPatient(store, 'MARKER');
  await vault.backUp();
  store.close();
  const before = readFileSync(file);
  const [backup] = await folder.knownBackups();
  flipByte(join(backup.path, 'store.db'), 2 ** 20);
  await expect(restored(folder)).rejects.toMatchObject({ code: 'damaged-backup' });
  expect(readFileSync(file).equals(before)).toBe(true);
});

it('saves takes while a backup runs', async () => {
  const { folder, vault, store } = await newVault();
  const { session } = storeWithTake(store);
  let saved = 1;
  let isRunning = true;
  const backingUp = vault.backUp().finally(() => (isRunning = false));
  for (; isRunning; saved++) {
    store.takes.add(testTake(session.id), Uint8Array.of(1));
    await nextTurn();
  }
  await backingUp;
  store.close();
  expect(saved).toBeGreaterThan(2);
  expect((await unlocked(folder)).store.takes.ofSession(session.id)).toHaveLength(saved);
});

it('names an unplugged drive, and backs up beside the records instead of under its mount point', async () => {
  const { folder, vault } = await newVault();
  const drive = scratchFolder();
  await vault.useBackupFolder(drive);
  renameSync((await vault.backupState()).folder, join(scratchFolder(), 'unplugged'));
  await expect(vault.backUp()).rejects.toMatchObject({ code: 'backup-folder-missing' });
  expect(readdirSync(drive)).toEqual([]);
  expect(await folder.knownBackups()).toHaveLength(1);
});

// A file with a hole is larger than any disk without taking room, but not on Windows.
it.skipIf(process.platform === 'win32')('does not begin a backup that would fill the disk', async () => {
  const { folder, vault, file } = await newVault();
  const { bavail, bsize } = statfsSync(file);
  truncateSync(file, bavail * bsize);
  await expect(vault.backUp()).rejects.toMatchObject({ code: 'disk-full' });
  expect(await folder.knownBackups()).toEqual([]);
});

describe('rotation', () => {
  const HOUR_MS = 3_600_000;

  it('keeps few backups, among them the latest two and one that is weeks old', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 4, max: 72 }), { minLength: 100, maxLength: 150 }), (gaps) => {
        let hour = 0;
        let kept = [];
        const made = gaps.map((gap) => ({
          path: '',
          madeAt: new Date((hour += gap) * HOUR_MS).toISOString(),
        }));
        for (const backup of made) {
          const gone = outdated([...kept, backup]);
          kept = [...kept, backup].filter((each) => !gone.includes(each));
        }
        expect(kept.length).toBeLessThanOrEqual(8);
        expect(kept.slice(-2)).toEqual(made.slice(-2));
        expect(hour - Date.parse(kept[0].madeAt) / HOUR_MS).toBeGreaterThan(7 * 24);
      }),
      { numRuns: 20 },
    );
  });

  it('removes outdated and unfinished backups, and nothing else', async () => {
    const { vault } = await newVault();
    const { folder } = await vault.backupState();
    const names = {
      outdated: '2020-01-01T08-00-00.000Z',
      unfinished: '2020-01-01T08-30-00.000Z.unfinished',
      kept: '2020-01-01T09-00-00.000Z',
      future: '2999-01-01T00-00-00.000Z',
    };
    for (const name of Object.values(names)) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'notes.txt'), '');
    await vault.backUp();
    const left = [...Object.values(names), 'notes.txt'].filter((name) => existsSync(join(folder, name)));
    expect(left).toEqual([names.kept, names.future, 'notes.txt']);
  });
});
