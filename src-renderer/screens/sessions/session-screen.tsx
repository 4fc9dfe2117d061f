import { FileText, Pencil, Trash2 } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { PHASE_NAMES } from '../../../src-main/contract/appearance.ts';
import type { SessionView } from '../../../src-main/contract/sessions.ts';
import { EMOTIONS } from '../../../src-main/engine/emotion.ts';
import { useData } from '../../api/hooks.ts';
import { common, terms } from '../../locales/common.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card, Columns, Facts, Muted } from '../../ui/layout.tsx';
import { Trail } from '../../ui/trail.tsx';
import { HeardGrid } from './heard-grid.tsx';
import { Results } from './results.tsx';
import { DeleteSessionDialog, EditSessionDialog } from './session-dialogs.tsx';
import styles from './session.module.css';
import { StandingNotice } from './standing-notice.tsx';
import { TakeTable } from './take-table.tsx';
import { text } from './text.ts';

export function SessionScreen({ sessionId }: { sessionId: string }) {
  const t = useText(text);
  const words = useText(terms);
  const { edit } = useText(common);
  const phases = useText(PHASE_NAMES);
  const format = useFormat();
  // Deferred, so that new scores are drawn into a long table in slices.
  const view = useDeferredValue(useData('sessions.get', { sessionId }));
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = () => setDialog(null);
  const { session, standing } = view;

  return (
    <>
      <Trail
        steps={[[words.sessions, { screen: 'sessions', patientId: session.patientId }]]}
        title={format.day(session.date)}
        actions={
          <>
            {standing.status === 'scored' && (
              <Button
                icon={FileText}
                onPress={() => navigate({ screen: 'reports', patientId: session.patientId, sessionId })}
              >
                {t.report}
              </Button>
            )}
            <Button icon={Pencil} onPress={() => setDialog('edit')}>
              {edit}
            </Button>
            <IconButton icon={Trash2} label={t.deleteAction} onPress={() => setDialog('delete')} />
          </>
        }
      >
        <Badge>{phases[session.phase]}</Badge>
      </Trail>
      {session.notes && <p className={styles.notes}>{session.notes}</p>}
      {standing.status === 'scored' ? (
        <Results view={view} summary={standing.summary} />
      ) : (
        <StandingNotice view={view} />
      )}
      <Columns min={24}>
        {standing.status === 'scored' && <HeardGrid summary={standing.summary} listeners={view.listeners} />}
        <Conditions view={view} />
      </Columns>
      {EMOTIONS.map((emotion) => (
        <TakeTable key={emotion} view={view} emotion={emotion} />
      ))}
      {dialog === 'edit' && <EditSessionDialog session={session} onClose={close} />}
      {dialog === 'delete' && (
        <DeleteSessionDialog session={session} takes={view.takes.length} onClose={close} />
      )}
    </>
  );
}

function Conditions({ view: { session, reference, engineVersion } }: { view: SessionView }) {
  const t = useText(text);
  const notGiven = <Muted>{t.notGiven}</Muted>;
  return (
    <Card title={t.conditions}>
      <Facts
        items={[
          [t.origin, t.origins[session.origin]],
          [t.microphone, session.microphone ?? notGiven],
          [t.protocol, session.protocol?.name ?? notGiven],
          [t.reference, reference.card.name],
          [t.engine, engineVersion],
        ]}
      />
    </Card>
  );
}
