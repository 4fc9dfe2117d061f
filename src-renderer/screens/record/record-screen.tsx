import type { Patient } from '../../../src-main/contract/records.ts';

export function RecordScreen(_props: { patient: Patient; sessionId?: string }) {
  return null;
}
