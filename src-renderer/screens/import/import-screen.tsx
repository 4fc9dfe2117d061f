import type { Patient } from '../../../src-main/contract/records.ts';

export function ImportScreen(_props: { patient: Patient }) {
  return null;
}
