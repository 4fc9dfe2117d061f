import { KeyRound, RectangleEllipsis } from 'lucide-react';
import { useState } from 'react';
import { newSecretCode } from '../../../src-main/contract/secrets.ts';
import { call } from '../../api/call.ts';
import { useData } from '../../api/hooks.ts';
import { common } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { Card, Columns, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { toast } from '../../ui/toast-queue.ts';
import { SecretCode } from '../vault/secret-code.tsx';
import { NewPassphraseFields, PassphraseField } from '../vault/secret-fields.tsx';
import { text as vaultText } from '../vault/text.ts';
import { saveSettings } from './save-settings.ts';
import { text } from './text.ts';

const LOCK_MINUTES = [1, 2, 5, 10, 15, 30, 60, 120];

export function SecurityCard() {
  const t = useText(text);
  const settings = useData('settings.get');
  const [dialog, setDialog] = useState<'passphrase' | 'recovery-key' | null>(null);
  const close = () => setDialog(null);
  return (
    <Card title={t.security}>
      <Columns>
        <Select
          label={t.lockAfter}
          description={t.lockHint}
          options={LOCK_MINUTES.map((id) => ({ id, label: t.minutes(id) }))}
          value={settings.lockAfterMinutes}
          onChange={(lockAfterMinutes) => saveSettings({ lockAfterMinutes })}
        />
        <div />
      </Columns>
      <Row>
        <Button icon={RectangleEllipsis} onPress={() => setDialog('passphrase')}>
          {t.changePassphrase}…
        </Button>
        <Button icon={KeyRound} onPress={() => setDialog('recovery-key')}>
          {t.renewKey}…
        </Button>
      </Row>
      {dialog === 'passphrase' && <PassphraseDialog onClose={close} />}
      {dialog === 'recovery-key' && <RecoveryKeyDialog onClose={close} />}
    </Card>
  );
}

function PassphraseDialog({ onClose }: { onClose: () => void }) {
  const t = { ...useText(common), ...useText(vaultText), ...useText(text) };
  const [current, setCurrent] = useState('');
  const [next, setNext] = useState('');
  const change = async () => {
    await call('vault.changePassphrase', { current, next });
    toast(t.passphraseChanged);
  };
  return (
    <FormDialog title={t.changePassphrase} submitLabel={t.save} onSubmit={change} onClose={onClose}>
      <PassphraseField label={t.currentPassphrase} autoFocus value={current} onChange={setCurrent} />
      <NewPassphraseFields label={t.newPassphrase} value={next} onChange={setNext} />
    </FormDialog>
  );
}

function RecoveryKeyDialog({ onClose }: { onClose: () => void }) {
  const t = { ...useText(vaultText), ...useText(text) };
  const [recoveryKey] = useState(newSecretCode);
  const [isKept, setKept] = useState(false);
  const [passphrase, setPassphrase] = useState('');
  const renew = async () => {
    await call('vault.renewRecoveryKey', { passphrase, recoveryKey });
    toast(t.keyRenewed);
  };
  return (
    <FormDialog
      title={t.renewKey}
      submitLabel={t.useKey}
      canSubmit={isKept}
      onSubmit={renew}
      onClose={onClose}
    >
      <p>{t.renewKeyHint}</p>
      <SecretCode label={t.recoveryKey} code={recoveryKey} />
      <Checkbox isSelected={isKept} onChange={setKept}>
        {t.keyKept}
      </Checkbox>
      <PassphraseField label={t.passphrase} value={passphrase} onChange={setPassphrase} />
    </FormDialog>
  );
}
