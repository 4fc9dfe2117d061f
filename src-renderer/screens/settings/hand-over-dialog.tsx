import type { Patient } from '../../../src-main/contract/records.ts';
import { useCommand } from '../../api/hooks.ts';
import { common } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ProblemNotice } from '../../ui/notice.tsx';
import { SecretCode } from '../vault/secret-code.tsx';
import { text } from './text.ts';

export function HandOverDialog({ patient, onClose }: { patient: Patient; onClose: () => void }) {
  const t = { ...useText(common), ...useText(text) };
  const { data: saved, error, isPending, mutate } = useCommand('vault.handOver');
  // The file is useless without its code, so the dialog stays until that has been shown.
  const close = () => {
    if (!isPending) onClose();
  };
  return (
    <Dialog
      title={t.handOver(patient.name)}
      onClose={close}
      actions={
        <>
          <ProblemNotice problem={error} />
          {!saved && (
            <Button isDisabled={isPending} onPress={close}>
              {t.cancel}
            </Button>
          )}
          <Button
            variant="primary"
            isPending={isPending}
            onPress={saved ? close : () => mutate({ patientId: patient.id })}
          >
            {saved ? t.done : t.saveFile}
          </Button>
        </>
      }
    >
      <p aria-live="polite">{saved ? t.handedOver(saved.fileName) : t.handOverHint}</p>
      {saved && <SecretCode label={t.code} code={saved.code} />}
    </Dialog>
  );
}
