import { FlaskConical } from 'lucide-react';
import { useText } from '../locales/use-text.ts';
import { lock } from './lock.ts';
import styles from './shell.module.css';
import { text } from './text.ts';

export function DemoBanner() {
  const t = useText(text);
  return (
    <header className={styles.demo}>
      <FlaskConical />
      {t.demo}
      <button type="button" onClick={lock}>
        {t.leaveDemo}
      </button>
    </header>
  );
}
