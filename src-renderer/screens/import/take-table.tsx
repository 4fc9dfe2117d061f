import { AudioWaveform, ChevronLeft, ChevronRight, Scissors } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import type { ProtocolDetails } from '../../../src-main/contract/records.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { PlayButton } from '../../ui/play-button.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { clock } from './clock.ts';
import { editTakes, type Editing } from './edits.ts';
import styles from './import.module.css';
import { isSameTake, type PlannedTake } from './plan.ts';
import { FileName } from './refused-files.tsx';
import { clipOf, EmotionSelect, SentenceSelect, TakeCheck } from './take-controls.tsx';
import { text } from './text.ts';

/** A session of forty takes and its retakes. */
const PAGE = 48;

interface TakeTableProps {
  patientId: string;
  takes: readonly PlannedTake[];
  protocol: ProtocolDetails | null;
  change: Editing['change'];
  onAdjust: (take: PlannedTake) => void;
}

/** Drawing a page of controls again at each key would be felt. */
const Cell = memo(
  ({ take, draw }: { take: PlannedTake; draw: Column<PlannedTake>['cell'] }) => draw(take),
  (before, now) => before.draw === now.draw && isSameTake(before.take, now.take),
);

export function TakeTable({ patientId, takes, protocol, change, onAdjust }: TakeTableProps) {
  const t = useText(text);
  const format = useFormat();
  const [wantedPage, setPage] = useState(0);
  const lastPage = Math.ceil(takes.length / PAGE) - 1;
  const page = Math.min(wantedPage, lastPage);
  const rows = takes.slice(page * PAGE, (page + 1) * PAGE);
  const isOneFile = takes.every(({ file }) => file === takes[0].file);

  const columns = useMemo(() => {
    const nameOf = ({ file, cut }: PlannedTake) =>
      cut ? [!isOneFile && file.fileName, t.cutName(cut.number)].filter(Boolean).join(' · ') : file.fileName;

    const drawn: Column<PlannedTake>[] = [
      {
        header: t.include,
        controls: true,
        cell: (take) => (
          <Checkbox
            aria-label={`${t.include}: ${nameOf(take)}`}
            isSelected={take.isIncluded}
            onChange={(isIncluded) => change(editTakes([[take.id, { isIncluded }]]))}
          />
        ),
      },
      {
        header: t.listen,
        controls: true,
        cell: (take) => <PlayButton size="small" clip={clipOf(patientId, take)} name={nameOf(take)} />,
      },
      {
        header: t.file,
        cell: (take) =>
          take.cut ? (
            <span className={styles.name}>
              {nameOf(take)} <span>· {take.cut.names.at(0) ?? clock(take.cut.start, format)}</span>
            </span>
          ) : (
            <FileName file={take.file} />
          ),
      },
      { header: t.emotion, cell: (take) => <EmotionSelect {...{ take, change }} name={nameOf(take)} /> },
      {
        header: t.sentence,
        cell: (take) => <SentenceSelect {...{ take, protocol, change }} name={nameOf(take)} />,
      },
      {
        header: t.length,
        align: 'end',
        cell: ({ file, cut }) => `${format.number(cut ? cut.end - cut.start : file.duration, 1)}\u00a0s`,
      },
      { header: t.check, cell: (take) => <TakeCheck {...{ patientId, take }} /> },
      {
        header: t.adjust,
        controls: true,
        cell: (take) =>
          take.file.guide && (
            <IconButton
              size="small"
              icon={take.cut ? AudioWaveform : Scissors}
              label={`${take.cut ? t.adjust : t.split}: ${nameOf(take)}`}
              onPress={() => onAdjust(take)}
            />
          ),
      },
    ];
    return drawn.map((column) => ({
      ...column,
      cell: (take: PlannedTake) => <Cell take={take} draw={column.cell} />,
    }));
  }, [t, format, patientId, protocol, isOneFile, change, onAdjust]);

  return (
    <>
      <Table label={t.takes} rows={rows} rowKey={({ id }) => id} columns={columns} />
      {lastPage > 0 && (
        <div className={styles.pages}>
          <span role="status">{t.page(page * PAGE + 1, page * PAGE + rows.length, takes.length)}</span>
          <IconButton
            icon={ChevronLeft}
            label={t.previousPage}
            isDisabled={page === 0}
            onPress={() => setPage(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t.nextPage}
            isDisabled={page === lastPage}
            onPress={() => setPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
