import {
  Archive,
  ArchiveRestore,
  Ear,
  FolderInput,
  Mic,
  Pencil,
  Send,
  Trash2,
  UsersRound,
} from 'lucide-react';
import { useState } from 'react';
import type { Patient } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { common } from '../../locales/common.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import { EraseDialog, HandOverDialog, PatientDialog, ReferenceDialog } from '../../shell/screens.ts';
import { Badge, SyntheticBadge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { currentDay } from '../../ui/date-field.tsx';
import { Row } from '../../ui/layout.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast, toastProblem } from '../../ui/toast-queue.ts';
import { ageOn } from './age.ts';
import { text } from './text.ts';

export function PatientSummary({ patient }: { patient: Patient }) {
  const t = useText(text);
  const format = useFormat();
  const { identifier, birthDate, language, diagnosis } = patient;
  const facts = [
    identifier,
    birthDate && t.age(ageOn(currentDay(), birthDate)),
    format.language(language),
    diagnosis,
  ];
  return (
    <Row>
      <span>{facts.filter(Boolean).join(' · ')}</span>
      {patient.synthetic && <SyntheticBadge />}
      {patient.role === 'volunteer' && <Badge tone="info">{t.volunteer}</Badge>}
      {patient.archived && <Badge icon={Archive}>{t.archived}</Badge>}
    </Row>
  );
}

const DIALOGS = {
  details: PatientDialog,
  reference: ReferenceDialog,
  handOver: HandOverDialog,
  erase: EraseDialog,
};

/** With `leads`, recording is the screen's primary action. */
export function PatientActions({ patient, leads }: { patient: Patient; leads: boolean }) {
  const t = useText(text);
  const { undo } = useText(common);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];
  const patientId = patient.id;

  const setArchived = (archived: boolean) => {
    call('patients.setArchived', { patientId, archived }).then(() => {
      if (archived) toast(t.wasArchived, { label: undo, run: () => setArchived(false) });
    }, toastProblem);
  };

  return (
    <>
      <Button icon={FolderInput} onPress={() => navigate({ screen: 'import', patientId })}>
        {t.import}
      </Button>
      <Button
        icon={Mic}
        variant={leads ? 'primary' : 'secondary'}
        onPress={() => navigate({ screen: 'record', patientId })}
      >
        {t.record}
      </Button>
      <Menu label={t.more}>
        <MenuItem icon={Pencil} onAction={() => setDialog('details')}>
          {t.edit}
        </MenuItem>
        <MenuItem icon={Ear} onAction={() => navigate({ screen: 'listeners', patientId })}>
          {t.listen}
        </MenuItem>
        <MenuItem icon={UsersRound} onAction={() => setDialog('reference')}>
          {t.chooseReference}
        </MenuItem>
        <MenuItem
          icon={patient.archived ? ArchiveRestore : Archive}
          onAction={() => setArchived(!patient.archived)}
        >
          {patient.archived ? t.restore : t.archive}
        </MenuItem>
        <MenuItem icon={Send} onAction={() => setDialog('handOver')}>
          {t.handOver}
        </MenuItem>
        <MenuItem icon={Trash2} danger onAction={() => setDialog('erase')}>
          {t.erase}
        </MenuItem>
      </Menu>
      {OpenDialog && <OpenDialog patient={patient} onClose={() => setDialog(null)} />}
    </>
  );
}
