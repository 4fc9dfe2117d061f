import { renameSync } from 'node:fs';
import { writeCheckedCopy } from './checked-copy.ts';
import type { Connection, DatabaseFile } from './connection.ts';
import { awaitsRewrite, emptyWriteAheadLog } from './erasure.ts';
import { remove, UNFINISHED } from './files.ts';

const ATTEMPTS = 2;

/**
 * Completes an erasure in the database that is in use. The new file takes the old one's place only if nothing
 * was saved while it was being written; otherwise the rewrite stays due.
 */
export async function rewriteIfDue(db: Connection, file: DatabaseFile): Promise<void> {
  const draft = file.path + UNFINISHED;
  const changes = () => db.column<number>('SELECT total_changes()')[0];
  const isUnchangedSince = (before: number) => db.isOpen && changes() === before;

  for (let attempt = 0; attempt < ATTEMPTS && db.isOpen && awaitsRewrite(db); attempt++) {
    emptyWriteAheadLog(db);
    const before = changes();
    await remove(draft);
    try {
      await writeCheckedCopy(file, draft);
      // Opening the log anew makes SQLite flush the folder, and with it the rename, before the next commit.
      if (isUnchangedSince(before)) db.reopenAfter(() => renameSync(draft, file.path));
    } finally {
      await remove(draft);
    }
  }
}
