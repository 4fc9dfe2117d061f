import type { Handlers } from '../../contract/call.ts';
import type { referenceCalls } from '../../contract/references.ts';
import type { Clinic } from '../clinic.ts';

export function referenceHandlers({ references }: Clinic): Handlers<typeof referenceCalls> {
  return { 'references.list': () => references.list() };
}
