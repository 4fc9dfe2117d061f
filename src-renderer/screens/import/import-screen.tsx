import { FileAudio, FolderOpen, Import } from 'lucide-react';
import { useDeferredValue, useState, type DragEvent } from 'react';
import type { CallInput } from '../../../src-main/contract/calls.ts';
import type { Patient } from '../../../src-main/contract/records.ts';
import { useCommand, useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState, Muted, Stack } from '../../ui/layout.tsx';
import { ProblemNotice } from '../../ui/notice.tsx';
import { Heading } from './heading.tsx';
import styles from './import.module.css';
import { Review } from './review.tsx';
import { text } from './text.ts';
import { WorkDialog } from './work-dialog.tsx';

type Source = CallInput<'imports.add'>['source'];

export function ImportScreen({ patient }: { patient: Patient }) {
  const t = useText(text);
  const patientId = patient.id;
  // Deferred, so that a long table of takes is drawn in slices.
  const files = useDeferredValue(useData('imports.waiting', { patientId }));
  const adding = useCommand('imports.add');
  const [isOver, setIsOver] = useState(false);
  const add = (source: Source) => adding.mutate({ patientId, source });

  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(true);
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    setIsOver(false);
    const dropped = [...event.dataTransfer.files];
    if (dropped.length > 0 && !adding.isPending)
      void window.prosodia.ticketFor(dropped).then((ticket) => add({ ticket }));
  };

  return (
    <div
      className={styles.screen}
      data-over={isOver || undefined}
      {...{ onDragOver, onDrop }}
      onDragLeave={() => setIsOver(false)}
    >
      <Stack>
        <ProblemNotice problem={adding.error} />
        {files.length > 0 ? (
          <Review key={patientId} {...{ patientId, files }} onAdd={add} />
        ) : (
          <>
            <Heading patientId={patientId} />
            <div className={styles.target}>
              <EmptyState
                icon={Import}
                title={t.dropHere}
                actions={
                  <>
                    <Button variant="primary" icon={FolderOpen} onPress={() => add('folder')}>
                      {t.chooseFolder}
                    </Button>
                    <Button icon={FileAudio} onPress={() => add('files')}>
                      {t.chooseFiles}
                    </Button>
                  </>
                }
              >
                {t.howTo}
              </EmptyState>
              <Muted>{t.limits}</Muted>
            </div>
          </>
        )}
      </Stack>
      {adding.isPending && <WorkDialog patientId={patientId} label={t.reading} />}
    </div>
  );
}
