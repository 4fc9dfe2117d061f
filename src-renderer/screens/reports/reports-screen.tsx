import type { Patient } from '../../../src-main/contract/records.ts';

export function ReportsScreen(_props: { patient: Patient }) {
  return null;
}
