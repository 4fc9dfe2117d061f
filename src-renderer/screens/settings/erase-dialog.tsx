import { useState } from 'react';
import type { Patient } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { common } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, FormDialog } from '../../ui/dialog.tsx';
import { Muted } from '../../ui/layout.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast-queue.ts';
import { text as vaultText } from '../vault/text.ts';
import { text } from './text.ts';

/** First says what will go, then asks for the identifier. */
export function EraseDialog({ patient, onClose }: { patient: Patient; onClose: () => void }) {
  const t = { ...useText(common), ...useText(vaultText), ...useText(text) };
  const [isWarned, setWarned] = useState(false);
  const [typed, setTyped] = useState('');
  const frame = { title: t.erase(patient.name), onClose };

  const erase = async () => {
    const awaiting = await call('vault.erasePatient', { patientId: patient.id });
    // Settings lists the backup folders that the erasure has yet to reach.
    navigate({ screen: awaiting.length > 0 ? 'settings' : 'home' });
    toast(awaiting.length > 0 ? t.erasedInPart : t.erased);
  };

  if (!isWarned) {
    return (
      <Dialog
        {...frame}
        actions={
          <>
            <Button autoFocus onPress={onClose}>
              {t.cancel}
            </Button>
            <Button variant="danger" onPress={() => setWarned(true)}>
              {t.continue}
            </Button>
          </>
        }
      >
        <p>{t.eraseHint}</p>
        <Muted>{t.eraseLeaves}</Muted>
      </Dialog>
    );
  }
  const isConfirmed =
    typed.trim().localeCompare(patient.identifier, undefined, { sensitivity: 'accent' }) === 0;
  return (
    <FormDialog {...frame} danger submitLabel={t.eraseForGood} canSubmit={isConfirmed} onSubmit={erase}>
      <TextField label={t.typeIdentifier(patient.identifier)} autoFocus value={typed} onChange={setTyped} />
    </FormDialog>
  );
}
