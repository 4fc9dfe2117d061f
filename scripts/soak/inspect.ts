import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Connection, withConnection } from '../../src-main/store/connection.ts';
import { databaseIn } from '../../src-main/store/copies.ts';
import { stillStored } from '../../src-main/store/erasure.ts';
import { storeOn } from '../../src-main/store/store.ts';
import { placeOf, type Site, TAKES } from './site.ts';

/** Throws if the store or a backup is damaged. Returns the confirmed takes that are missing or altered. */
export async function inspect(site: Site): Promise<string[]> {
  for (const { path } of await site.data.knownBackups()) await onCopyOf(path, site, () => undefined);

  return onCopyOf(site.data.records, site, async (db) => {
    assert.deepEqual(stillStored(db, [...site.erased]), [], 'An erased patient is back.');
    const store = storeOn(db);
    const missing = new Map(site.confirmed);
    for (const session of store.sessions.ofPatient(site.patientId)) {
      assert(
        session.origin === 'recorded' || session.takes === TAKES.length,
        'An import left half a session.',
      );
      for (const take of store.takes.ofSession(session.id)) {
        const expected = missing.get(placeOf(take));
        const stored = await store.audio.read(take.audioId).catch(() => null);
        if (expected && stored && Buffer.compare(expected, stored) === 0) missing.delete(placeOf(take));
      }
    }
    return [...missing.keys()];
  });
}

/** Opening a database mends it, and that is left for the app to do. */
async function onCopyOf<Result>(
  folder: string,
  site: Site,
  work: (db: Connection) => Result | Promise<Result>,
): Promise<Result> {
  const copy = join(site.folder, 'inspected');
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, { recursive: true });
  return withConnection(databaseIn(copy, site.key), (db) => {
    assert.deepEqual(db.column('PRAGMA integrity_check'), ['ok'], `${folder} is damaged.`);
    assert.deepEqual(db.all('PRAGMA foreign_key_check'), [], `${folder} has a broken reference.`);
    return work(db);
  });
}
