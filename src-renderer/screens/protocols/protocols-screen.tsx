import { Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Protocol } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { useData } from '../../api/hooks.ts';
import { common } from '../../locales/common.ts';
import { useFormat } from '../../locales/format.ts';
import { useLocale, useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { EmotionTag } from '../../ui/emotion.tsx';
import { Card, Columns, Page, Row, Stack } from '../../ui/layout.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { blankProtocol, ProtocolDialog, type ProtocolDraft } from './protocol-dialog.tsx';
import styles from './protocols.module.css';
import { text } from './text.ts';

export function ProtocolsScreen() {
  const t = useText(text);
  const locale = useLocale();
  const protocols = useData('protocols.list');
  const [draft, setDraft] = useState<ProtocolDraft | null>(null);
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => setDraft(blankProtocol(locale))}>
          {t.create}
        </Button>
      }
    >
      <Columns min={18}>
        {protocols.map((protocol) => (
          <ProtocolCard key={protocol.id} protocol={protocol} onEdit={setDraft} />
        ))}
      </Columns>
      {draft && <ProtocolDialog draft={draft} onClose={() => setDraft(null)} />}
    </Page>
  );
}

function ProtocolCard({ protocol, onEdit }: { protocol: Protocol; onEdit: (draft: ProtocolDraft) => void }) {
  const t = useText(text);
  const words = useText(common);
  const format = useFormat();
  const [isDeleting, setDeleting] = useState(false);
  const { id, name, language, sentences, emotions, shipped } = protocol;
  return (
    <Card
      title={name}
      description={t.summary(format.language(language), sentences.length * emotions.length)}
      actions={
        <Menu label={t.actionsOn(name)}>
          <MenuItem
            icon={Copy}
            onAction={() => onEdit({ name: t.copyOf(name), language, sentences, emotions })}
          >
            {t.copy}
          </MenuItem>
          {!shipped && (
            <>
              <MenuItem icon={Pencil} onAction={() => onEdit(protocol)}>
                {words.edit}
              </MenuItem>
              <MenuItem icon={Trash2} danger onAction={() => setDeleting(true)}>
                {words.delete}
              </MenuItem>
            </>
          )}
        </Menu>
      }
    >
      <Stack>
        <Row>
          {emotions.map((emotion) => (
            <small key={emotion}>
              <EmotionTag emotion={emotion} />
            </small>
          ))}
        </Row>
        <ol className={styles.sentences} lang={language}>
          {sentences.map((sentence, index) => (
            <li key={index}>{sentence.text}</li>
          ))}
        </ol>
      </Stack>
      {isDeleting && (
        <FormDialog
          danger
          title={t.deleteTitle(name)}
          submitLabel={words.delete}
          onSubmit={() => call('protocols.delete', { protocolId: id })}
          onClose={() => setDeleting(false)}
        >
          <p>{t.historyIsKept}</p>
        </FormDialog>
      )}
    </Card>
  );
}
