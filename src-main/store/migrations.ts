import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../package-files.ts';
import type { Connection } from './connection.ts';
import { newerFormat } from './problems.ts';

/** The scripts in order. A database's format is the number of them that it has been through. */
function shippedMigrations(): string[] {
  const folder = packageFile('migrations');
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

export function formatOf(db: Connection): number {
  return db.column<number>('PRAGMA user_version')[0];
}

/** Refuses a database from a newer release. */
export function pendingMigrations(db: Connection, migrations = shippedMigrations()): string[] {
  const format = formatOf(db);
  if (format > migrations.length) throw newerFormat();
  return migrations.slice(format);
}

/** Each migration commits together with its number, so a kill leaves one format or the next. */
export function migrate(db: Connection, migrations?: string[]): void {
  for (const script of pendingMigrations(db, migrations)) {
    db.transaction(() => {
      db.script(script);
      db.script(`PRAGMA user_version = ${formatOf(db) + 1}`);
    });
  }
}
