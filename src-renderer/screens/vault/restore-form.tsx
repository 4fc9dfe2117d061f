import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useData } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Notice, ProblemNotice } from '../../ui/notice.tsx';
import { Select } from '../../ui/select.tsx';
import { EntranceForm } from './entrance.tsx';
import { CredentialFields } from './secret-fields.tsx';
import { text } from './text.ts';
import { useCredentials } from './use-credentials.ts';

export function RestoreForm({ hasRecords, onBack }: { hasRecords: boolean; onBack: () => void }) {
  const t = useText(text);
  const format = useFormat();
  const backups = useData('vault.restorable');
  const look = useCommand('vault.lookForBackups');
  const restore = useCommand('vault.restore');
  const credentials = useCredentials(restore.reset);
  const [chosenId, setChosenId] = useState<string>();
  const backup = backups.find(({ id }) => id === chosenId) ?? backups.at(0);

  return (
    <EntranceForm
      title={t.restore}
      hint={t.restoreHint}
      submitLabel={t.restoreNow}
      onSubmit={() =>
        backup &&
        restore.mutate(
          { backupId: backup.id, credentials: credentials.value },
          { onError: credentials.clearGuess },
        )
      }
      canSubmit={backup !== undefined}
      command={restore}
      links={{ [t.back]: onBack, ...(backup && credentials.link) }}
    >
      {backup && (
        <Select
          label={t.backup}
          description={backup.folder}
          options={backups.map(({ id, madeAt }) => ({ id, label: format.instant(madeAt) }))}
          value={backup.id}
          onChange={setChosenId}
        />
      )}
      <Button icon={FolderOpen} onPress={() => look.mutate()}>
        {backup ? t.findOtherBackups : t.findBackups}
      </Button>
      <ProblemNotice problem={look.error} />
      {backup && <CredentialFields {...credentials} />}
      {backup && hasRecords && <Notice tone="warning">{t.restoreWarning}</Notice>}
    </EntranceForm>
  );
}
