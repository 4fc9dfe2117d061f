import type { Patient } from '../../../src-main/contract/records.ts';

export function ListenersScreen(_props: { patient: Patient }) {
  return null;
}
