import { memoryStore } from '../../src-main/store/store.ts';

/** Records for tests, each with overridable fields. */
export const testPatient = (fields = {}) => ({
  role: 'patient',
  identifier: 'TEST-1',
  name: 'Test patient',
  birthDate: '1970-01-01',
  language: 'en',
  diagnosis: '',
  onset: null,
  consent: { recording: true, research: false },
  notes: '',
  goals: { neutral: '', happy: '', sad: '', angry: '' },
  referenceId: 'en',
  archived: false,
  synthetic: true,
  ...fields,
});

export const testSession = (patientId, fields = {}) => ({
  patientId,
  date: '2027-01-04',
  phase: 'baseline',
  notes: '',
  origin: 'imported',
  protocol: null,
  microphone: null,
  finished: true,
  ...fields,
});

export const testTake = (sessionId, fields = {}) => ({
  sessionId,
  emotion: 'neutral',
  sentence: 1,
  trim: null,
  exclusion: null,
  fileName: null,
  capture: null,
  ...fields,
});

export function storeWithTake(store = memoryStore()) {
  const patient = store.patients.add(testPatient());
  const session = store.sessions.add(testSession(patient.id));
  const take = store.takes.add(testTake(session.id), Uint8Array.of(1, 2, 3));
  return { store, patient, session, take };
}
