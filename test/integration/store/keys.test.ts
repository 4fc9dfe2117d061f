import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newSecretCode, SECRET_CODE, tidyCode } from '../../../src-main/contract/secrets.ts';
import { DataFolder } from '../../../src-main/store/data-folder.ts';
import { filesUnder } from '../../support/traces.ts';
import { addFullPatient, newVault, restored, scratchFolder, SECRETS, unlocked } from '../../support/vault.ts';

const NEXT = { passphrase: 'another test passphrase' };

it('opens with the passphrase, however its accents were typed, and with no other', async () => {
  const { folder, store } = await newVault();
  const patientId = addFullPatient(store, 'MARKER');
  store.close();
  await expect(folder.unlock(NEXT)).rejects.toMatchObject({ code: 'wrong-passphrase' });
  const again = await unlocked(folder, { passphrase: SECRETS.passphrase.normalize('NFD') });
  expect(again.store.patients.get(patientId).name).toBe('MARKER');
});

it('writes neither records nor secrets in the clear', async () => {
  const { folder, store, vault, key } = await newVault();
  addFullPatient(store, 'MARKER');
  await vault.backUp();
  const written = Buffer.concat(filesUnder(folder.path).map((path) => readFileSync(path)));
  const secrets = [
    'MARKER',
    'CREATE TABLE',
    ...Object.values(SECRETS),
    key,
    key.toString('hex'),
    key.toString('base64'),
  ];
  expect(secrets.filter((secret) => written.includes(secret))).toEqual([]);
});

it('never sets up over existing records', async () => {
  const { folder } = await newVault();
  await expect(folder.create(SECRETS)).rejects.toMatchObject({ code: 'already-set-up' });
});

it('resets the passphrase with the recovery key', async () => {
  const { folder, store } = await newVault();
  store.close();
  await expect(folder.unlock({ ...NEXT, recoveryKey: newSecretCode() })).rejects.toMatchObject({
    code: 'wrong-recovery-key',
  });
  (await unlocked(folder, { ...NEXT, recoveryKey: ' oi23 4567 89ab cdef ghjk mnpq\n' })).store.close();
  await expect(unlocked(folder)).rejects.toMatchObject({ code: 'wrong-passphrase' });
  await unlocked(folder, NEXT);
});

it('retires a former passphrase and recovery key, in the backups too', async () => {
  const { folder, vault } = await newVault();
  const recoveryKey = newSecretCode();
  await vault.backUp();
  await expect(vault.changePassphrase('a guess', NEXT.passphrase)).rejects.toMatchObject({
    code: 'wrong-passphrase',
  });
  await vault.changePassphrase(SECRETS.passphrase, NEXT.passphrase);
  await vault.renewRecoveryKey(NEXT.passphrase, recoveryKey);
  await vault.reconcileCopies();

  const [backup] = await folder.knownBackups();
  const elsewhere = new DataFolder(scratchFolder());
  await expect(restored(elsewhere, backup)).rejects.toMatchObject({ code: 'wrong-passphrase' });
  await expect(restored(elsewhere, backup, SECRETS)).rejects.toMatchObject({ code: 'wrong-recovery-key' });
  await restored(elsewhere, backup, { ...NEXT, recoveryKey });
});

it('takes a lost keyring from a backup, and keeps the later work', async () => {
  const { folder, store, vault } = await newVault();
  await vault.backUp();
  addFullPatient(store, 'LATER');
  store.close();
  rmSync(join(folder.records, 'keys.json'));
  expect((await unlocked(folder)).store.patients.list()).toHaveLength(1);
  expect(filesUnder(folder.records)).toContain(join(folder.records, 'keys.json'));
});

it('reads a code whatever its case and separators', () => {
  fc.assert(
    fc.property(fc.constantFrom('', ' ', '–', '. '), (separator) => {
      const code = newSecretCode();
      expect(code).toMatch(SECRET_CODE);
      expect(tidyCode(code.toLowerCase().replaceAll('-', separator))).toBe(code);
    }),
  );
});
