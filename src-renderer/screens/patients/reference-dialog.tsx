import { useState } from 'react';
import type { Patient } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { useData } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Facts, Muted } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { text } from './text.ts';

export function ReferenceDialog({ patient, onClose }: { patient: Patient; onClose: () => void }) {
  const t = useText(text).reference;
  const format = useFormat();
  const references = useData('references.list');
  const [referenceId, setReferenceId] = useState(patient.referenceId);
  const card = references.find(({ id }) => id === referenceId)?.card;
  return (
    <FormDialog
      title={t.title}
      submitLabel={t.use}
      canSubmit={referenceId !== patient.referenceId}
      onSubmit={() => call('patients.setReference', { patientId: patient.id, referenceId })}
      onClose={onClose}
    >
      <Muted>{t.explanation}</Muted>
      <Select
        label={t.title}
        hideLabel
        options={references.map(({ id, card }) => ({ id, label: card.name }))}
        value={referenceId}
        onChange={setReferenceId}
      />
      {card && (
        <Facts
          items={[
            [t.language, format.language(card.language)],
            [t.speakers, format.number(card.speakers)],
            [t.source, card.source],
          ]}
        />
      )}
    </FormDialog>
  );
}
