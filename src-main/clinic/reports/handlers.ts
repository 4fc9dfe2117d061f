import type { Handlers } from '../../contract/call.ts';
import type { reportCalls } from '../../contract/reports.ts';
import type { Clinic } from '../clinic.ts';

export function reportHandlers(_clinic: Clinic): Handlers<typeof reportCalls> {
  return {};
}
