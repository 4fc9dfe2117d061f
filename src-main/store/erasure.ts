import { setImmediate as nextTurn } from 'node:timers/promises';
import { accessLog } from './access-log.ts';
import type { Connection } from './connection.ts';
import { inUse } from './problems.ts';

const CHUNKS_AT_ONCE = 8;
const AWAITS_REWRITE = 'awaits-rewrite';

/** Overwrites all that is stored of a patient, a little at a time so that other work goes on. */
export async function erasePatient(db: Connection, patientId: string): Promise<void> {
  const chunks = db.column<number>(
    'SELECT rowid FROM audio_chunks WHERE audio_id IN (SELECT audio_id FROM audio_owners WHERE patient_id = ?)',
    patientId,
  );
  while (chunks.length > 0) {
    db.run(
      `DELETE FROM audio_chunks WHERE rowid IN (SELECT value FROM json_each(?))`,
      chunks.splice(0, CHUNKS_AT_ONCE),
    );
    await nextTurn();
  }
  db.transaction(() => {
    db.run('DELETE FROM patients WHERE id = ?', patientId);
    db.insert('settings', { name: AWAITS_REWRITE, value: {} }, 'REPLACE');
    accessLog(db).add('erase', patientId);
  });
}

/**
 * SQLite overwrites a deleted row, but not the copies that it left in a page's free space when it moved
 * that row earlier. So an erasure is complete only once the file has been written anew.
 */
export function awaitsRewrite(db: Connection): boolean {
  return db.all('SELECT 1 FROM settings WHERE name = ?', AWAITS_REWRITE).length > 0;
}

export function markRewritten(db: Connection): void {
  db.run('DELETE FROM settings WHERE name = ?', AWAITS_REWRITE);
}

/** Those of the given patients who are still in the database. */
export function stillStored(db: Connection, patientIds: readonly string[]): string[] {
  return db.column<string>(
    'SELECT id FROM patients WHERE id IN (SELECT value FROM json_each(?))',
    patientIds,
  );
}

/** Drops the audio of imports that were cut short. None may be under way. */
export function dropUnplayedAudio(db: Connection): void {
  db.run(`DELETE FROM audio WHERE NOT EXISTS (SELECT 1 FROM takes WHERE audio_id = audio.id)
    AND id NOT IN (SELECT audio_id FROM practice_attempts UNION ALL SELECT audio_id FROM model_takes)`);
}

/** The write-ahead log holds earlier versions of pages, erased ones among them, until it is emptied. */
export function emptyWriteAheadLog(db: Connection): void {
  const [isBusy] = db.column<number>('PRAGMA wal_checkpoint(TRUNCATE)');
  if (isBusy) throw inUse();
}
