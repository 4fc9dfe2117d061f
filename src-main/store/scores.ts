import type { TakeScore } from '../engine/automata/costs.ts';
import type { SessionSummary } from '../engine/progress/summary.ts';
import type { Connection } from './connection.ts';

/** Both parts are kept as JSON. */
export interface KeptScore {
  /** Null where the session has too few neutral takes to be scored. */
  readonly summary: SessionSummary | null;
  /** By take id. */
  readonly takes: Readonly<Record<string, TakeScore>>;
}

/** What a score was computed with. One curve never mixes these. */
export interface ScoreVersion {
  readonly engineVersion: number;
  /** As the patient's record names it. */
  readonly referenceId: string;
}

/** One score a session. The database drops it when a take is added, removed, relabelled or analysed. */
export function scores(db: Connection) {
  return {
    put(
      sessionId: string,
      { engineVersion, referenceId }: ScoreVersion,
      { summary, takes }: KeptScore,
    ): void {
      db.insert('session_scores', { sessionId, engineVersion, referenceId, summary, takes }, 'REPLACE');
    },

    get: (sessionId: string, { engineVersion, referenceId }: ScoreVersion) =>
      db
        .all<KeptScore>(
          'SELECT summary, takes FROM session_scores WHERE session_id = ? AND engine_version = ? AND reference_id = ?',
          sessionId,
          engineVersion,
          referenceId,
        )
        .at(0),

    /** By session id. A session that awaits scoring is absent. */
    summaries(
      patientId: string,
      { engineVersion, referenceId }: ScoreVersion,
    ): Map<string, KeptScore['summary']> {
      const rows = db.all<Pick<KeptScore, 'summary'> & { id: string }>(
        `SELECT id, summary FROM sessions JOIN session_scores ON session_id = id
         WHERE patient_id = ? AND engine_version = ? AND reference_id = ?`,
        patientId,
        engineVersion,
        referenceId,
      );
      return new Map(rows.map(({ id, summary }) => [id, summary]));
    },

    /** The sessions, newest first, without a score by this engine and their patient's reference set. */
    lacking: (engineVersion: number) =>
      db.all<{ readonly sessionId: string; readonly patientId: string }>(
        `SELECT sessions.id AS session_id, patient_id FROM sessions JOIN patients ON patients.id = patient_id
         WHERE NOT EXISTS (
           SELECT 1 FROM session_scores
           WHERE session_id = sessions.id AND engine_version = ? AND reference_id = patients.reference_id
         ) ORDER BY sessions.rowid DESC`,
        engineVersion,
      ),
  };
}
