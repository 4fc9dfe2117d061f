import { FlaskConical } from 'lucide-react';
import { useEffect } from 'react';
import { useData } from '../api/hooks.ts';
import { useText } from '../locales/use-text.ts';
import { lock } from './lock.ts';
import { navigate } from './route.ts';
import styles from './shell.module.css';
import { text } from './text.ts';

export function DemoBanner() {
  const t = useText(text);
  const patientId = useData('patients.list').find(({ synthetic }) => synthetic)?.id;
  // The demo opens on its patient.
  useEffect(() => {
    if (patientId) navigate({ screen: 'progress', patientId });
  }, [patientId]);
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
