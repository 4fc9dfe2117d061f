import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../../src-main/package-files.ts';
import { withConnection } from '../../../src-main/store/connection.ts';
import { databaseIn } from '../../../src-main/store/copies.ts';
import { formatOf } from '../../../src-main/store/migrations.ts';
import { addFullPatient, BY_PASSPHRASE, contents, newVault, opened, unlocked } from '../../support/vault.ts';

const shipped = readdirSync(packageFile('migrations')).map((name) =>
  readFileSync(packageFile(`migrations/${name}`), 'utf8'),
);

it('backs up the old format before migrating', async () => {
  const { folder, store, key } = await newVault();
  addFullPatient(store, 'MARKER');
  store.close();
  const next = await opened(
    folder,
    folder.unlock(BY_PASSPHRASE, [...shipped, `UPDATE patients SET name = 'MIGRATED'`]),
  );
  const stateOf = (db) => [formatOf(db), db.column('SELECT name FROM patients')];
  expect(stateOf(next.db)).toEqual([shipped.length + 1, ['MIGRATED']]);
  const [backup] = await folder.knownBackups();
  expect(await withConnection(databaseIn(backup.path, key), stateOf)).toEqual([shipped.length, ['MARKER']]);
});

it('keeps nothing of a migration that fails', async () => {
  const { folder, store, db } = await newVault();
  addFullPatient(store, 'MARKER');
  const before = contents(db);
  store.close();
  await expect(
    folder.unlock(BY_PASSPHRASE, [...shipped, 'DELETE FROM patients; SELECT * FROM nowhere']),
  ).rejects.toThrow('nowhere');
  expect(contents((await unlocked(folder)).db)).toEqual(before);
});

it('refuses a database from a newer release, untouched', async () => {
  const { folder, db, file } = await newVault();
  db.script(`PRAGMA user_version = ${shipped.length + 1}`);
  db.close();
  const before = readFileSync(file);
  await expect(unlocked(folder)).rejects.toMatchObject({ code: 'newer-format' });
  expect(readFileSync(file).equals(before)).toBe(true);
});
