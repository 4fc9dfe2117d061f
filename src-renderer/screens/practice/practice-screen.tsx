import type { Patient } from '../../../src-main/contract/records.ts';

export function PracticeScreen(_props: { patient: Patient }) {
  return null;
}
