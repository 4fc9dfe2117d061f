import * as Aria from 'react-aria-components';
import styles from './progress-bar.module.css';

/** Without a `total`, it only shows that work goes on. */
export function ProgressBar({ label, done = 0, total }: { label: string; done?: number; total?: number }) {
  return (
    <Aria.ProgressBar className={styles.bar} value={done} maxValue={total} isIndeterminate={!total}>
      {({ percentage, valueText }) => (
        <>
          <Aria.Label>{label}</Aria.Label>
          <span>{valueText}</span>
          <div className={styles.track}>
            <div className={total ? styles.fill : styles.sweep} style={{ width: `${percentage ?? 30}%` }} />
          </div>
        </>
      )}
    </Aria.ProgressBar>
  );
}
