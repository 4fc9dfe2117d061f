import type { ListenerRating } from '../contract/records.ts';
import type { Emotion } from '../engine/emotion.ts';
import type { Connection } from './connection.ts';

/** The ratings of one session's takes that were meant as one emotion. */
interface RatingTally {
  readonly sessionId: string;
  readonly emotion: Emotion;
  readonly ratings: number;
  /** How many heard the emotion that was meant. */
  readonly correct: number;
}

const OF_PATIENT = `listener_ratings JOIN takes ON takes.id = take_id JOIN sessions ON sessions.id = session_id
  WHERE patient_id = ?`;

export function ratings(db: Connection) {
  return {
    /** Replaces the same listener's earlier rating of the take. */
    put(rating: ListenerRating): void {
      db.insert('listener_ratings', rating, 'REPLACE');
    },

    ofPatient: (patientId: string) =>
      db.all<ListenerRating>(`SELECT listener_ratings.* FROM ${OF_PATIENT} ORDER BY at`, patientId),

    /** Leaves out excluded takes. */
    tally: (patientId: string) =>
      db.all<RatingTally>(
        `SELECT session_id, emotion, count(*) AS ratings, sum(heard = emotion) AS correct
         FROM ${OF_PATIENT} AND exclusion IS NULL GROUP BY session_id, emotion`,
        patientId,
      ),
  };
}
