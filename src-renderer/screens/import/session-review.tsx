import { ListOrdered, ListTree, ListX } from 'lucide-react';
import { useState } from 'react';
import { MenuTrigger, Menu, Popover } from 'react-aria-components';
import { PHASE_NAMES } from '../../../src-main/contract/appearance.ts';
import type { ProtocolDetails } from '../../../src-main/contract/records.ts';
import { MIN_NEUTRAL_TAKES } from '../../../src-main/engine/progress/session-score.ts';
import { PHASES } from '../../../src-main/engine/progress/verdict.ts';
import { call } from '../../api/call.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { DateField } from '../../ui/date-field.tsx';
import { Card, Columns } from '../../ui/layout.tsx';
import { MenuItem } from '../../ui/menu.tsx';
import { Notice } from '../../ui/notice.tsx';
import popup from '../../ui/popup.module.css';
import { Select } from '../../ui/select.tsx';
import { toastProblem } from '../../ui/toast-queue.ts';
import { editSession, editSplit, editTakes, type Editing } from './edits.ts';
import { labelsInOrder, type PlannedSession, type PlannedTake } from './plan.ts';
import { withoutEmotion } from './request.ts';
import { SplitEditor } from './split-editor.tsx';
import { proposeSplit } from './splits.ts';
import { TakeTable } from './take-table.tsx';
import { Tally } from './tally.tsx';
import { text } from './text.ts';

export function SessionFields({ session, change }: { session: PlannedSession; change: Editing['change'] }) {
  const t = useText(text);
  const phases = useText(PHASE_NAMES);
  return (
    <>
      <DateField
        label={t.date}
        isRequired
        value={session.date}
        onChange={(date) => change(editSession(session.id, { date }), `date of ${session.id}`)}
      />
      <Select
        label={t.phase}
        options={PHASES.map((id) => ({ id, label: phases[id] }))}
        value={session.phase}
        onChange={(phase) => change(editSession(session.id, { phase }))}
      />
    </>
  );
}

interface SessionReviewProps {
  patientId: string;
  session: PlannedSession;
  protocol: ProtocolDetails | null;
  editing: Editing;
  /** Null for the only session of an import, whose date and phase stand above. */
  number: number | null;
  /** Null while its takes are shown. */
  onOpen: (() => void) | null;
}

export function SessionReview({
  patientId,
  session,
  protocol,
  editing: { change },
  number,
  onOpen,
}: SessionReviewProps) {
  const t = useText(text);
  const { takes, recordings } = session;
  const [adjusting, setAdjusting] = useState<{ fileId: string; index: number; visit: number } | null>(null);
  if (takes.length + recordings.length === 0) return null;

  const included = takes.filter(({ isIncluded }) => isIncluded);
  const unlabelled = withoutEmotion(session);
  const hasFewNeutral = included.filter(({ emotion }) => emotion === 'neutral').length < MIN_NEUTRAL_TAKES;
  const recording = recordings.find(({ file }) => file.id === adjusting?.fileId) ?? recordings.at(0);

  async function adjust({ file, cut }: PlannedTake) {
    if (!cut)
      change(
        editSplit(file.id, proposeSplit(file, await call('imports.guide', { patientId, fileId: file.id }))),
      );
    setAdjusting({ fileId: file.id, index: (cut?.number ?? 1) - 1, visit: (adjusting?.visit ?? 0) + 1 });
  }

  return (
    <>
      {number !== null && (
        <Card
          title={[t.session(number), session.title].filter(Boolean).join(' · ')}
          description={<Tally takes={included} />}
          actions={onOpen && <Button onPress={onOpen}>{t.showTakes}</Button>}
        >
          <Columns min={11}>
            <SessionFields {...{ session, change }} />
          </Columns>
        </Card>
      )}
      {included.length > 0 && unlabelled.length === 0 && hasFewNeutral && (
        <Notice tone="warning">{t.fewNeutral}</Notice>
      )}
      {!onOpen && recording && (
        <SplitEditor
          key={`${recording.file.id}/${adjusting?.visit ?? 0}`}
          {...{ patientId, protocol, change, ...recording }}
          takes={takes.filter(({ file }) => file === recording.file)}
          startAt={adjusting?.index ?? null}
        />
      )}
      {!onOpen && takes.length > 0 && (
        <Card
          flush
          title={t.takes}
          description={number === null && <Tally takes={included} />}
          actions={
            <>
              {unlabelled.length > 0 && unlabelled.length < included.length && (
                <Button
                  icon={ListX}
                  onPress={() => change(editTakes(unlabelled.map(({ id }) => [id, { isIncluded: false }])))}
                >
                  {t.leaveOutUnlabelled}
                </Button>
              )}
              <MenuTrigger>
                <Button icon={ListOrdered}>{t.labelInOrder}</Button>
                <Popover className={popup.popover} placement="bottom end" offset={4}>
                  <Menu className={popup.list}>
                    <MenuItem
                      icon={ListOrdered}
                      onAction={() => change(editTakes(labelsInOrder(takes, 'by-emotion', protocol)))}
                    >
                      {t.byEmotion}
                    </MenuItem>
                    <MenuItem
                      icon={ListTree}
                      onAction={() => change(editTakes(labelsInOrder(takes, 'by-sentence', protocol)))}
                    >
                      {t.bySentence}
                    </MenuItem>
                  </Menu>
                </Popover>
              </MenuTrigger>
            </>
          }
        >
          <TakeTable
            {...{ patientId, takes, protocol, change }}
            onAdjust={(take) => void adjust(take).catch(toastProblem)}
          />
        </Card>
      )}
    </>
  );
}
