import { Mic } from 'lucide-react';
import type { Session } from '../../../src-main/contract/records.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Button } from '../../ui/button.tsx';
import { text } from './text.ts';

export function ResumeButton({ session: { id, patientId } }: { session: Session }) {
  return (
    <Button size="small" icon={Mic} onPress={() => navigate({ screen: 'record', patientId, sessionId: id })}>
      {useText(text).resume}
    </Button>
  );
}
