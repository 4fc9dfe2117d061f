import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { navigate, type Route } from '../shell/route.ts';
import { Button } from './button.tsx';
import { Row } from './layout.tsx';
import styles from './trail.module.css';

interface TrailProps {
  steps: readonly (readonly [label: string, route: Route])[];
  title: ReactNode;
  actions?: ReactNode;
  /** Badges after the title. */
  children?: ReactNode;
}

/** The heading of a screen that lies deeper than its tab, with the way back. */
export function Trail({ steps, title, actions, children }: TrailProps) {
  return (
    <div className={styles.trail}>
      <Row>
        {steps.map(([label, route]) => (
          <Fragment key={label}>
            <Button variant="link" onPress={() => navigate(route)}>
              {label}
            </Button>
            <ChevronRight />
          </Fragment>
        ))}
        <h2 tabIndex={-1}>{title}</h2>
        {children}
      </Row>
      <Row align="end">{actions}</Row>
    </div>
  );
}
