import type { Handlers } from '../../contract/call.ts';
import type { importCalls } from '../../contract/imports.ts';
import type { Clinic } from '../clinic.ts';

export function importHandlers(_clinic: Clinic): Handlers<typeof importCalls> {
  return {};
}
