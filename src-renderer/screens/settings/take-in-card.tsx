import { FileLock2 } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../api/call.ts';
import { useCommand } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { CodeField } from '../vault/secret-fields.tsx';
import { text } from './text.ts';

export function TakeInCard() {
  const t = useText(text);
  const choose = useCommand('vault.chooseHandOver');
  return (
    <Card title={t.takeIn} description={t.takeInHint}>
      <Row>
        <Button icon={FileLock2} onPress={() => choose.mutate()}>
          {t.chooseFile}
        </Button>
      </Row>
      {choose.data && <TakeInDialog fileName={choose.data} onClose={choose.reset} />}
    </Card>
  );
}

function TakeInDialog({ fileName, onClose }: { fileName: string; onClose: () => void }) {
  const t = useText(text);
  const [code, setCode] = useState('');
  const takeIn = async () => navigate({ screen: 'progress', ...(await call('vault.takeIn', { code })) });
  return (
    <FormDialog title={t.takeIn} submitLabel={t.addPatient} onSubmit={takeIn} onClose={onClose}>
      <p>{t.takeInFrom(fileName)}</p>
      <CodeField label={t.code} autoFocus value={code} onChange={setCode} />
    </FormDialog>
  );
}
