/** The work that reads a whole database, each task on a thread and a connection of its own. */
import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '../engine/problem.ts';
import { copyLaterEntries } from './access-log.ts';
import { type Connection, type DatabaseFile, withConnection } from './connection.ts';
import { dropUnplayedAudio, erasePatient, markRewritten, stillStored } from './erasure.ts';
import { formatOf, pendingMigrations } from './migrations.ts';
import { damaged } from './problems.ts';
import { salvage } from './salvage.ts';

const tasks = {
  /** Writes one moment of the database to a new file under the same key, while the visit goes on. */
  async snapshot({ source, path }: { source: DatabaseFile; path: string }) {
    await withConnection(source, (db) => {
      db.run('VACUUM INTO ?', path);
      // The log has grown for as long as the snapshot held it. Catching up here spares the main thread.
      db.script('PRAGMA wal_checkpoint(PASSIVE)');
    });
    await withConnection({ ...source, path }, markRewritten);
  },

  /** Reads and authenticates every page, and checks every index and reference. */
  verify: (file: DatabaseFile) =>
    withConnection(file, (db) => {
      pendingMigrations(db);
      const isWhole =
        formatOf(db) > 0 &&
        db.column('PRAGMA integrity_check(1)')[0] === 'ok' &&
        db.all('PRAGMA foreign_key_check').length === 0;
      if (!isWhole) throw damaged();
    }),

  async salvage({ broken, backup, path }: { broken: DatabaseFile; backup: DatabaseFile; path: string }) {
    const fromBoth = (target: Connection) =>
      withConnection(
        broken,
        (brokenDb) => withConnection(backup, (backupDb) => salvage(brokenDb, backupDb, target)),
        'damaged',
      );
    await withConnection({ ...backup, path }, fromBoth, 'new');
  },

  continueLog: ({ present, restored }: { present: DatabaseFile; restored: DatabaseFile }) =>
    withConnection(present, (presentDb) =>
      withConnection(restored, (restoredDb) => copyLaterEntries(presentDb, restoredDb)),
    ),

  erase: ({ file, patientIds }: { file: DatabaseFile; patientIds: readonly string[] }) =>
    withConnection(file, async (db) => {
      for (const patientId of stillStored(db, patientIds)) await erasePatient(db, patientId);
      dropUnplayedAudio(db);
    }),
};

export type Tasks = typeof tasks;

const { name, input } = workerData as { name: keyof Tasks; input: unknown };
const byName = tasks as Record<keyof Tasks, (input: unknown) => Promise<void>>;
const problem = await byName[name](input).then(
  () => null,
  (error: unknown) => {
    if (error instanceof Problem) return error.toJSON();
    throw error;
  },
);
parentPort?.postMessage(problem);
