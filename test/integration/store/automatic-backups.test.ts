import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Caretaker } from '../../../src-main/clinic/vault/caretaker.ts';
import { newVault, scratchFolder } from '../../support/vault.ts';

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

it('backs up soon after unlocking, every four hours, and on locking', async () => {
  const { caretaker, closer, after } = await tendedVault();
  expect(await after(1)).toEqual([0]);
  expect(await after(225)).toEqual([225]);
  expect(await after(15)).toEqual([0, 240]);

  await caretaker.backUpAfterWork();
  expect(await after(30)).toEqual([30, 270]);
  closer.abort();
  await caretaker.backUpAfterWork();
  expect((await after(600))[0]).toBe(600);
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
