import { ChartLine, Mic, Ruler, UserRoundPlus } from 'lucide-react';
import { useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import styles from './home.module.css';
import { text } from './text.ts';

const STEP_ICONS = [<Mic />, <Ruler />, <ChartLine />];

export function Home({ onAddPatient }: { onAddPatient: () => void }) {
  const t = useText(text);
  const isNew = useData('patients.list').length === 0;
  return (
    <div className={styles.home}>
      <div className={styles.greeting}>
        <span className={styles.logo}>
          <Logo />
        </span>
        <h1 tabIndex={-1}>{isNew ? t.welcome : 'Prosodia'}</h1>
        <p>{isNew ? t.purpose : t.choose}</p>
        <Button variant="primary" size="large" icon={UserRoundPlus} onPress={onAddPatient}>
          {t.add}
        </Button>
      </div>
      <ol className={styles.steps}>
        {t.steps.map(([title, detail], index) => (
          <li key={title}>
            {STEP_ICONS[index]}
            <h2>{title}</h2>
            <p>{detail}</p>
          </li>
        ))}
      </ol>
      <p>
        <small>{t.caveat}</small>
      </p>
    </div>
  );
}
