import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReferenceView } from '../../../src-main/contract/references.ts';
import { call } from '../../api/call.ts';
import { common } from '../../locales/common.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Card, Facts, Stack } from '../../ui/layout.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast, toastProblem } from '../../ui/toast-queue.ts';
import styles from './references.module.css';
import { text } from './text.ts';

export function ReferenceCard({
  reference: { id: referenceId, shipped, card },
}: {
  reference: ReferenceView;
}) {
  const t = useText(text);
  const words = useText(common);
  const format = useFormat();
  const [isDeleting, setDeleting] = useState(false);
  const { flatVoice, heardAs, listenerAgreement } = card.validation;
  const figures = [
    [t.flatVoice, t.flatVoiceScale, format.number(flatVoice, 2)],
    [t.heardAs, t.heardAsScale, format.percent(heardAs)],
    [
      t.agreement,
      t.agreementScale,
      listenerAgreement === null ? t.noVotes : format.number(listenerAgreement, 2),
    ],
  ];

  function exportSet() {
    call('references.export', { referenceId }).then((isSaved) => isSaved && toast(t.exported), toastProblem);
  }

  return (
    <Card
      title={card.name}
      actions={
        <Menu label={t.actionsOn(card.name)}>
          <MenuItem icon={Download} onAction={exportSet}>
            {t.export}
          </MenuItem>
          {!shipped && (
            <MenuItem icon={Trash2} danger onAction={() => setDeleting(true)}>
              {words.delete}
            </MenuItem>
          )}
        </Menu>
      }
    >
      <Stack>
        <Facts
          items={[
            [t.language, card.language === 'mul' ? t.pooled : format.language(card.language)],
            [t.origin, shipped ? t.shipped : t.ownSet],
            [t.speakers, format.number(card.speakers)],
            [t.takes, format.number(card.takes)],
          ]}
        />
        <h3>{t.validation}</h3>
        <dl className={styles.figures}>
          {figures.map(([name, scale, value]) => (
            <div key={name}>
              <dt>
                {name} <small>{scale}</small>
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <details className={styles.credit}>
          <summary>{t.credit}</summary>
          <p>
            <strong>{t.source}:</strong> {card.source || t.notStated}
          </p>
          <p>
            <strong>{t.licence}:</strong> {card.licence || t.notStated}
          </p>
        </details>
      </Stack>
      {isDeleting && (
        <FormDialog
          danger
          title={t.deleteTitle(card.name)}
          submitLabel={words.delete}
          onSubmit={() => call('references.delete', { referenceId })}
          onClose={() => setDeleting(false)}
        >
          <p>{t.deleteWarning}</p>
        </FormDialog>
      )}
    </Card>
  );
}
