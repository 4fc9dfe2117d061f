import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connection } from './connection.ts';
import { inUse } from './problems.ts';

const CHUNKS_AT_ONCE = 8;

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
    if (db.run('DELETE FROM patients WHERE id = ?', patientId) > 0)
      db.insert('access_log', { at: new Date().toISOString(), action: 'erase', patientId });
  });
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
