import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decode } from '../../../src-main/audio/decode.ts';
import { packageFile } from '../../../src-main/package-files.ts';
import { contentHash } from '../../../src-main/store/audio.ts';
import { DataFolder } from '../../../src-main/store/data-folder.ts';
import { contents, newVault, scratchFolder, unlocked } from '../../support/vault.ts';

const formats = readdirSync(packageFile('migrations')).map((name) => parseInt(name));

it.each(formats)('opens a database of format %d whole', async (format) => {
  const folder = new DataFolder(scratchFolder());
  cpSync(join(import.meta.dirname, `../../fixtures/store-format-${format}`), folder.records, {
    recursive: true,
  });
  const { store, db } = await unlocked(folder, { passphrase: 'a passphrase for tests only' });

  const schemaOf = (db) => db.column('SELECT sql FROM sqlite_schema ORDER BY name');
  expect(schemaOf(db)).toEqual(schemaOf((await newVault()).db));
  expect(db.column('PRAGMA integrity_check')).toEqual(['ok']);
  expect(Object.entries(contents(db)).filter(([, rows]) => rows.length === 0)).toEqual([]);

  const [patient] = store.patients.list();
  expect(patient).toMatchObject({ name: 'Paciente sintético', synthetic: true });
  const [session] = store.sessions.ofPatient(patient.id);
  const takes = store.takes.ofSession(session.id);
  expect(takes.map(({ emotion }) => emotion)).toEqual(['neutral', 'neutral', 'neutral', 'angry']);
  for (const { audioId } of takes) {
    const bytes = await store.audio.read(audioId);
    expect(store.audio.usesOf(await contentHash(bytes))).toHaveLength(1);
    expect((await decode(bytes)).rate).toBe(16_000);
  }
});
