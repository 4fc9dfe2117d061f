import type { Patient } from '../../../src-main/contract/records.ts';

export function ProgressScreen(_props: { patient: Patient }) {
  return null;
}
