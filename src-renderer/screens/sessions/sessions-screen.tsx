import type { Patient } from '../../../src-main/contract/records.ts';

export function SessionsScreen(_props: { patient: Patient }) {
  return null;
}
