import { isDeepStrictEqual } from 'node:util';
import type { Take } from '../contract/records.ts';
import type { Analysis } from '../engine/analysis.ts';
import type { Connection } from './connection.ts';

/** One analysis a take. The database drops it when the take's trim changes. */
export function analyses(db: Connection) {
  return {
    /** Keeps nothing if the take was removed or trimmed anew while it was being analysed. */
    put(take: Pick<Take, 'id' | 'trim'>, engineVersion: number, analysis: Analysis): void {
      const trimNow = db.column<Take['trim']>('SELECT trim FROM takes WHERE id = ?', take.id).at(0);
      if (isDeepStrictEqual(trimNow, take.trim)) {
        db.insert('analyses', { takeId: take.id, engineVersion, analysis }, 'REPLACE');
      }
    },

    /** By take id. */
    ofSession(sessionId: string, engineVersion: number): Map<string, Analysis> {
      const rows = db.all<{ takeId: string; analysis: Analysis }>(
        `SELECT take_id, analysis FROM takes JOIN analyses ON take_id = id
         WHERE session_id = ? AND engine_version = ?`,
        sessionId,
        engineVersion,
      );
      return new Map(rows.map(({ takeId, analysis }) => [takeId, analysis]));
    },

    /** The session's takes that this version of the engine has yet to analyse. */
    lacking: (sessionId: string, engineVersion: number) =>
      db.all<Take>(
        `SELECT * FROM takes WHERE session_id = ?
         AND NOT EXISTS (SELECT 1 FROM analyses WHERE take_id = takes.id AND engine_version = ?) ORDER BY rowid`,
        sessionId,
        engineVersion,
      ),
  };
}
