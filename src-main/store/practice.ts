import { randomUUID } from 'node:crypto';
import type { PracticeAttempt } from '../contract/records.ts';
import type { Analysis } from '../engine/analysis.ts';
import { audio } from './audio.ts';
import { only, type Connection } from './connection.ts';

export interface AnalysedAttempt extends PracticeAttempt {
  readonly engineVersion: number;
  readonly analysis: Analysis;
}

export function practice(db: Connection) {
  const get = (id: string) =>
    only(db.all<AnalysedAttempt>('SELECT * FROM practice_attempts WHERE id = ?', id));

  return {
    get,

    /** Oldest first. */
    ofPatient: (patientId: string) =>
      db.all<PracticeAttempt>(
        `SELECT id, patient_id, audio_id, at, emotion, sentence, cueing, distance, reference_version
         FROM practice_attempts WHERE patient_id = ? ORDER BY at, rowid`,
        patientId,
      ),

    add: (attempt: Omit<AnalysedAttempt, 'id' | 'audioId'>, bytes: Uint8Array): AnalysedAttempt =>
      db.transaction(() => {
        const id = randomUUID();
        db.insert('practice_attempts', { ...attempt, id, audioId: audio(db).add(bytes) });
        return get(id);
      }),
  };
}
