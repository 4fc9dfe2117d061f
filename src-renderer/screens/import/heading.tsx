import type { ReactNode } from 'react';
import { terms } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { Trail } from '../../ui/trail.tsx';
import { text } from './text.ts';

export function Heading({ patientId, actions }: { patientId: string; actions?: ReactNode }) {
  const { sessions } = useText(terms);
  return (
    <Trail
      steps={[[sessions, { screen: 'sessions', patientId }]]}
      title={useText(text).title}
      actions={actions}
    />
  );
}
