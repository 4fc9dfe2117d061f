import type { PatientListing } from '../../../src-main/contract/patients.ts';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose name or identifier holds every word of the query, whatever the order, case and accents. */
export function searchPatients(patients: readonly PatientListing[], query: string): PatientListing[] {
  const words = fold(query).split(/[\s,]+/);
  return patients.filter(({ name, identifier }) => {
    const known = fold(`${name} ${identifier}`);
    return words.every((word) => known.includes(word));
  });
}
