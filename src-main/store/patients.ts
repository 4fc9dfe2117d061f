import { randomUUID } from 'node:crypto';
import type { Patient } from '../contract/records.ts';
import { only, type Connection } from './connection.ts';

type ListedField =
  'id' | 'role' | 'identifier' | 'name' | 'language' | 'referenceId' | 'archived' | 'synthetic';

export interface ListedPatient extends Pick<Patient, ListedField | 'birthDate' | 'diagnosis'> {
  readonly sessions: number;
  /** The day of the latest session. */
  readonly lastSession: string | null;
}

export function patients(db: Connection) {
  const get = (id: string) => only(db.all<Patient>('SELECT * FROM patients WHERE id = ?', id));

  return {
    get,

    /** Patients and volunteers, archived or not, in the order in which they were added. */
    list: () =>
      db.all<ListedPatient>(`
        SELECT id, role, identifier, name, birth_date, language, diagnosis, reference_id, archived, synthetic,
          (SELECT count(*) FROM sessions WHERE patient_id = patients.id) AS sessions,
          (SELECT max(date) FROM sessions WHERE patient_id = patients.id) AS last_session
        FROM patients ORDER BY rowid`),

    add(patient: Omit<Patient, 'id'>): Patient {
      const id = randomUUID();
      db.insert('patients', { ...patient, id });
      return get(id);
    },

    update(id: string, changes: Partial<Omit<Patient, 'id'>>): Patient {
      db.update('patients', id, changes);
      return get(id);
    },
  };
}
