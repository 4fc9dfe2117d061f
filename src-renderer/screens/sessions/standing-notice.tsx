import { Mic } from 'lucide-react';
import type { SessionView } from '../../../src-main/contract/sessions.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { obstacleIn, ObstacleNotice } from './obstacle-notice.tsx';
import { text } from './text.ts';

/** Says why a session has no distances, and offers the way to get them. */
export function StandingNotice({
  view,
  title,
}: {
  view: Pick<SessionView, 'session' | 'standing'>;
  title?: string;
}) {
  const t = useText(text);
  const {
    session,
    standing: { status },
  } = view;
  if (status === 'scored') return null;
  if (obstacleIn([view])) return <ObstacleNotice sessions={[view]} />;
  return (
    <Notice
      tone={status === 'pending' ? 'info' : 'warning'}
      title={title}
      action={
        status === 'unfinished' && (
          <Button
            size="small"
            icon={Mic}
            onPress={() =>
              navigate({ screen: 'record', patientId: session.patientId, sessionId: session.id })
            }
          >
            {t.resume}
          </Button>
        )
      }
    >
      {t.standing[status]}
    </Notice>
  );
}
