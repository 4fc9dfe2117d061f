import { useCommand } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { EntranceForm } from './entrance.tsx';
import { CredentialFields } from './secret-fields.tsx';
import { text } from './text.ts';
import { useCredentials } from './use-credentials.ts';

export function UnlockForm({ onRestore }: { onRestore: () => void }) {
  const t = useText(text);
  const unlock = useCommand('vault.unlock');
  const credentials = useCredentials(unlock.reset);
  return (
    <EntranceForm
      {...(credentials.isRecovering ? { title: t.reset, hint: t.resetHint } : { title: t.locked })}
      submitLabel={t.unlock}
      onSubmit={() => unlock.mutate(credentials.value, { onError: credentials.clearGuess })}
      command={unlock}
      links={{ ...credentials.link, [t.restore]: onRestore }}
    >
      <CredentialFields {...credentials} />
    </EntranceForm>
  );
}
