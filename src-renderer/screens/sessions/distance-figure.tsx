import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Norms } from '../../../src-main/engine/automata/reference-card.ts';
import type { Emotion } from '../../../src-main/engine/emotion.ts';
import { formatDistance } from '../../../src-main/engine/progress/verdict-words.ts';
import { DistanceGauge } from '../../charts/gauge.tsx';
import { Key, Legend } from '../../charts/legend.tsx';
import { terms } from '../../locales/common.ts';
import { useLocale } from '../../locales/use-text.ts';
import { Badge } from '../../ui/badge.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './session.module.css';
import { text } from './text.ts';

/** A distance in large type beside its heading, placed between healthy speakers and a flat voice. */
export function DistanceFigure({
  children,
  ...props
}: {
  emotion: Emotion;
  distance: number;
  norms: Norms;
  children: ReactNode;
}) {
  const locale = useLocale();
  const words = terms[locale];
  const write = (distance: number) => formatDistance(distance, locale);
  const { healthy, flatVoice } = props.norms;
  return (
    <div className={styles.figure}>
      <header>
        <Row>
          {children}
          {props.distance <= healthy.high && (
            <Badge tone="good" icon={Check}>
              {text[locale].inRange}
            </Badge>
          )}
        </Row>
        <p>
          {words.distance} <strong>{write(props.distance)}</strong>
        </p>
      </header>
      <DistanceGauge {...props} />
      <Legend>
        <Key swatch="healthy">
          {words.healthy} {words.upTo(write(healthy.high))}
        </Key>
        {flatVoice !== null && (
          <Key swatch="flat">
            {words.flatVoice} {write(flatVoice)}
          </Key>
        )}
      </Legend>
    </div>
  );
}
