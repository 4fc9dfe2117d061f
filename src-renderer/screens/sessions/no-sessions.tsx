import { AudioLines, FolderInput, Mic } from 'lucide-react';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { text } from './text.ts';

export function NoSessions({ patientId }: { patientId: string }) {
  const t = useText(text);
  return (
    <EmptyState
      icon={AudioLines}
      title={t.empty}
      actions={
        <>
          <Button icon={Mic} onPress={() => navigate({ screen: 'record', patientId })}>
            {t.recordFirst}
          </Button>
          <Button icon={FolderInput} onPress={() => navigate({ screen: 'import', patientId })}>
            {t.importFirst}
          </Button>
        </>
      }
    >
      {t.emptyHint}
    </EmptyState>
  );
}
