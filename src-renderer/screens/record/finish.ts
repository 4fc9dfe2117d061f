import type { Session } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { navigate } from '../../shell/route.ts';

export async function finish({ id: sessionId, patientId }: Session): Promise<void> {
  const isKept = await call('recording.finish', { sessionId });
  navigate(isKept ? { screen: 'session', patientId, sessionId } : { screen: 'sessions', patientId });
}
