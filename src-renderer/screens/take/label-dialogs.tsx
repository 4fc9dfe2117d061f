import { useState } from 'react';
import type { TakeDetail } from '../../../src-main/contract/takes.ts';
import { common } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { Segmented } from '../../ui/choice.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { useEmotionOptions } from '../../ui/emotion.tsx';
import { Muted } from '../../ui/layout.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useRelabel } from './relabel.ts';
import { text } from './text.ts';

export interface TakeDialogProps {
  detail: TakeDetail;
  onClose: () => void;
}

export function RelabelDialog({ detail: { take, session }, onClose }: TakeDialogProps) {
  const t = useText(text);
  const { relabel } = useRelabel(take);
  const [emotion, setEmotion] = useState(take.emotion);
  const [sentence, setSentence] = useState(take.sentence);
  const sentences = session.protocol?.sentences.map(({ text }, index) => ({
    id: index + 1,
    label: `${index + 1}. ${text}`,
  }));
  return (
    <FormDialog
      title={t.relabelTitle}
      submitLabel={useText(common).save}
      onSubmit={() => relabel({ emotion, sentence })}
      onClose={onClose}
    >
      <Segmented label={t.meantAs} options={useEmotionOptions()} value={emotion} onChange={setEmotion} />
      {sentences ? (
        <Select label={t.sentence} options={sentences} value={sentence} onChange={setSentence} />
      ) : (
        <NumberField
          label={t.sentence}
          minValue={1}
          maxValue={1000}
          step={1}
          value={sentence ?? NaN}
          onChange={(number) => setSentence(Number.isNaN(number) ? null : number)}
        />
      )}
    </FormDialog>
  );
}

export function ExcludeDialog({ detail: { take }, onClose }: TakeDialogProps) {
  const t = useText(text);
  const { relabel } = useRelabel(take);
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title={t.excludeTitle}
      submitLabel={t.exclude}
      canSubmit={reason.trim() !== ''}
      onSubmit={() => relabel({ exclusion: reason })}
      onClose={onClose}
    >
      <Muted>{t.excludeHint}</Muted>
      <TextField
        label={t.reason}
        placeholder={t.reasonExample}
        autoFocus
        isRequired
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
