import type { Emotion } from '../engine/emotion.ts';
import { audio } from './audio.ts';
import type { Connection } from './connection.ts';

export interface PracticeTarget {
  readonly patientId: string;
  readonly emotion: Emotion;
  /** The sentence's text. */
  readonly sentence: string;
}

const IS_TARGET = 'patient_id = ? AND emotion = ? AND sentence = ?';

/** The therapist's own reading of a sentence, for the patient to imitate. */
export function modelTakes(db: Connection) {
  function remove({ patientId, emotion, sentence }: PracticeTarget): void {
    db.run(`DELETE FROM model_takes WHERE ${IS_TARGET}`, patientId, emotion, sentence);
  }

  return {
    remove,

    audioIdOf: ({ patientId, emotion, sentence }: PracticeTarget) =>
      db
        .column<string>(`SELECT audio_id FROM model_takes WHERE ${IS_TARGET}`, patientId, emotion, sentence)
        .at(0),

    /** Replaces any earlier one, and returns the audio's id. */
    put: ({ patientId, emotion, sentence }: PracticeTarget, bytes: Uint8Array): string =>
      db.transaction(() => {
        remove({ patientId, emotion, sentence });
        const audioId = audio(db).add(bytes);
        db.insert('model_takes', { patientId, emotion, sentence, audioId });
        return audioId;
      }),
  };
}
