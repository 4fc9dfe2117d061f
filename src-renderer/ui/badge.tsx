import { FlaskConical, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { common } from '../locales/common.ts';
import { useText } from '../locales/use-text.ts';
import styles from './tone.module.css';

type Tone = 'plain' | 'info' | 'good' | 'warning' | 'danger' | 'synthetic';

export function Badge({
  tone = 'plain',
  icon: Icon,
  large,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  large?: boolean;
  children: ReactNode;
}) {
  return (
    <span className={styles.badge} data-tone={tone} data-large={large}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

export function SyntheticBadge() {
  return (
    <Badge tone="synthetic" icon={FlaskConical}>
      {useText(common).synthetic}
    </Badge>
  );
}
