import type { ClinicSettings } from '../contract/records.ts';
import type { Connection } from './connection.ts';

const DEFAULTS: ClinicSettings = {
  clinicName: '',
  clinician: '',
  logo: null,
  paper: 'A4',
  lockAfterMinutes: 15,
};

export function settings(db: Connection) {
  return {
    get: (): ClinicSettings => ({
      ...DEFAULTS,
      ...db.column<Partial<ClinicSettings>>(`SELECT value FROM settings WHERE name = 'clinic'`).at(0),
    }),

    put(value: ClinicSettings): void {
      db.insert('settings', { name: 'clinic', value }, 'REPLACE');
    },
  };
}
