import type { Connection } from './connection.ts';
import { dropUnplayedAudio } from './erasure.ts';
import { formatOf, migrate } from './migrations.ts';
import { PATIENT_TABLES } from './patient-rows.ts';
import { damaged, hasCode } from './problems.ts';

const AUDIO_TABLES = ['audio', 'audio_chunks'];
const RECORD_TABLES = [
  ...Object.keys(PATIENT_TABLES),
  'protocols',
  'reference_sets',
  'settings',
  'access_log',
];

/** More rows than several pages hold. Past that, the rest of the table is taken to be lost. */
const MOST_UNREADABLE_IN_A_ROW = 5000;

/** Fills an empty database with every row that can still be read from a damaged one, and the rest from its backup. */
export function salvage(broken: Connection, backup: Connection, target: Connection): void {
  migrate(target);
  if (formatOf(broken) !== formatOf(target) || formatOf(backup) !== formatOf(target)) throw damaged();

  const fill = (table: string) => {
    if (!copyReadable(broken, target, table)) copyReadable(backup, target, table);
  };
  target.transaction(() => {
    AUDIO_TABLES.forEach(fill);
    // A recording with a hole in it is lost, and its take with it.
    target.run(
      'DELETE FROM audio WHERE size <> (SELECT total(length(bytes)) FROM audio_chunks WHERE audio_id = id)',
    );
    RECORD_TABLES.forEach(fill);
    dropUnplayedAudio(target);
  });
}

/** False if a row could not be read. */
function copyReadable(source: Connection, target: Connection, table: string): boolean {
  let isWhole = true;
  let lastRead = 0;
  for (let after = 0; after - lastRead < MOST_UNREADABLE_IN_A_ROW;) {
    try {
      const next = source
        .all<{ place: number }>(
          `SELECT rowid AS place, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1`,
          after,
        )
        .at(0);
      if (!next) break;
      const { place, ...row } = next;
      after = lastRead = place;
      target.insert(table, row, 'IGNORE');
    } catch (error) {
      const hasLostItsParent = hasCode(error, 'not-found');
      if (hasLostItsParent) continue;
      if (!hasCode(error, 'damaged-store')) throw error;
      isWhole = false;
      after++;
    }
  }
  return isWhole;
}
