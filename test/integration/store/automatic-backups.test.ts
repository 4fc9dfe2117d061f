import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Host } from '../../../src-main/clinic/host.ts';
import { Caretaker } from '../../../src-main/clinic/vault/caretaker.ts';
import { DataFolder } from '../../../src-main/store/data-folder.ts';
import { testPatient } from '../../support/records.ts';
import { BY_PASSPHRASE, newVault, restored, scratchFolder } from '../../support/vault.ts';

const MINUTE_MS = 60_000;

async function tendedVault() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { folder, vault } = await newVault();
  const closer = new AbortController();
  const caretaker = new Caretaker(vault, { emit() {} }, closer.signal);
  const rounds = vi.spyOn(caretaker, 'makeRound');

  /** Lets the time pass, and the work that falls due in it finish. Returns the backups' ages in minutes. */
  async function after(minutes: number) {
    for (let left = minutes; left > 0; left -= 15) {
      vi.advanceTimersByTime(Math.min(left, 15) * MINUTE_MS);
      await rounds.mock.results.at(-1)?.value;
    }
    return (await folder.knownBackups()).map(({ madeAt }) => (Date.now() - Date.parse(madeAt)) / MINUTE_MS);
  }
  return { vault, caretaker, closer, after };
}

it('backs up soon after unlocking and every four hours, until the store closes', async () => {
  const { closer, after } = await tendedVault();
  expect(await after(1)).toEqual([0]);
  expect(await after(225)).toEqual([225]);
  expect(await after(15)).toEqual([0, 240]);
  closer.abort();
  expect(await after(600)).toEqual([600, 840]);
});

it('backs up on locking or quitting if anything was saved, and not for a mere look', async () => {
  const { folder, store } = await newVault();
  store.close();
  const app = new Host({ dataFolder: folder.path, emit() {} });
  const visit = async (work) => {
    await app.answer('vault.unlock', BY_PASSPHRASE);
    work(app.clinic.store);
    await app.answer('vault.shutDown', undefined);
    return folder.knownBackups();
  };

  expect(await visit(({ accessLog }) => accessLog.add('view'))).toEqual([]);
  const [backup] = await visit(({ patients }) => patients.add(testPatient()));
  expect((await restored(new DataFolder(scratchFolder()), backup)).store.patients.list()).toHaveLength(1);
});

it('reports an unplugged drive until a backup reaches it', async () => {
  const { vault, caretaker, after } = await tendedVault();
  await vault.useBackupFolder(scratchFolder());
  const { folder } = await vault.backupState();
  const unplugged = join(scratchFolder(), 'unplugged');
  renameSync(folder, unplugged);
  expect(await after(1)).toEqual([0]);
  expect(caretaker.trouble).toMatchObject({ code: 'backup-folder-missing' });

  renameSync(unplugged, folder);
  expect(await after(15)).toEqual([0, 15]);
  expect(caretaker.trouble).toBeNull();
});
