import { useState } from 'react';
import { newSecretCode } from '../../../src-main/contract/secrets.ts';
import { useCommand } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { EntranceForm } from './entrance.tsx';
import { SecretCode } from './secret-code.tsx';
import { NewPassphraseFields } from './secret-fields.tsx';
import { text } from './text.ts';

/** Nothing is created until the user has the recovery key, so records never exist without one. */
export function SetupForm({ onRestore }: { onRestore: () => void }) {
  const t = useText(text);
  const create = useCommand('vault.create');
  const [passphrase, setPassphrase] = useState('');
  const [recoveryKey] = useState(newSecretCode);
  const [step, setStep] = useState<'passphrase' | 'recovery-key'>('passphrase');
  const [isKept, setKept] = useState(false);

  if (step === 'passphrase') {
    return (
      <EntranceForm
        title={t.welcome}
        hint={t.welcomeHint}
        submitLabel={t.continue}
        onSubmit={() => setStep('recovery-key')}
        links={{ [t.restore]: onRestore }}
      >
        <NewPassphraseFields label={t.passphrase} autoFocus value={passphrase} onChange={setPassphrase} />
      </EntranceForm>
    );
  }
  return (
    <EntranceForm
      title={t.keepKey}
      hint={t.keepKeyHint}
      submitLabel={t.start}
      onSubmit={() => create.mutate({ passphrase, recoveryKey })}
      canSubmit={isKept}
      command={create}
      links={{ [t.back]: () => setStep('passphrase') }}
    >
      <SecretCode label={t.recoveryKey} code={recoveryKey} />
      <Checkbox autoFocus isSelected={isKept} onChange={setKept}>
        {t.keyKept}
      </Checkbox>
    </EntranceForm>
  );
}
