import { DatabaseBackup, FolderOpen } from 'lucide-react';
import { useCommand, useData } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Facts, Row } from '../../ui/layout.tsx';
import { Notice, ProblemNotice } from '../../ui/notice.tsx';
import styles from './settings.module.css';
import { text } from './text.ts';

export function BackupsCard() {
  const t = useText(text);
  const format = useFormat();
  const { trouble } = useData('vault.status');
  const { folder, isBesideRecords, madeAt, isRunning, awaitingErasure, isErasing } =
    useData('backups.status');
  const backUp = useCommand('backups.make');
  const chooseFolder = useCommand('backups.chooseFolder');
  const forgetLostFolders = useCommand('backups.forgetLostFolders');
  const latest = madeAt?.at(0);

  return (
    <Card title={t.backups} description={t.backupsHint}>
      <Facts
        items={[
          [t.folder, <span className={styles.path}>{folder}</span>],
          [t.latestBackup, latest ? format.instant(latest) : madeAt ? t.noBackupYet : t.outOfReach],
          [t.backupsKept, madeAt ? format.number(madeAt.length) : t.outOfReach],
        ]}
      />
      {isBesideRecords && <Notice tone="warning">{t.besideRecords}</Notice>}
      {isErasing && !trouble && <Notice>{t.erasing}</Notice>}
      {awaitingErasure.length > 0 && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onPress={() => forgetLostFolders.mutate()}>
              {t.goneForGood}
            </Button>
          }
        >
          {t.awaitingErasure} <span className={styles.path}>{awaitingErasure.join(', ')}</span>
        </Notice>
      )}
      <ProblemNotice problem={chooseFolder.error ?? trouble} />
      <Row>
        <Button icon={FolderOpen} onPress={() => chooseFolder.mutate()}>
          {t.chooseFolder}
        </Button>
        <Button icon={DatabaseBackup} isPending={isRunning} onPress={() => backUp.mutate()}>
          {t.backUpNow}
        </Button>
      </Row>
    </Card>
  );
}
