import { useMemo } from 'react';
import { EMOTION_NAMES } from '../../../src-main/contract/appearance.ts';
import type { ProgressView } from '../../../src-main/contract/progress.ts';
import type { Emotion } from '../../../src-main/engine/emotion.ts';
import { TimelineChart } from '../../charts/timeline-chart.tsx';
import { useLocale, useText } from '../../locales/use-text.ts';
import { navigate } from '../../shell/route.ts';
import type { Lens } from './lens.ts';
import styles from './progress.module.css';
import { text } from './text.ts';
import { timelineOf } from './timeline-of.ts';

export interface EmotionProps {
  view: ProgressView;
  emotion: Emotion;
  lens: Lens;
}

export function EmotionChart({ view, emotion, lens }: EmotionProps) {
  const t = useText(text);
  const name = useText(EMOTION_NAMES)[emotion];
  const locale = useLocale();
  const timeline = useMemo(() => timelineOf(view, emotion, lens, locale), [view, emotion, lens, locale]);
  const readings = timeline.curves.find((curve) => curve.emotion === emotion)?.readings ?? [];
  return (
    <div className={styles.chart} data-listeners={timeline.listeners.length > 0 || undefined}>
      {readings.length === 0 ? (
        <p>{t.nothingToDraw}</p>
      ) : (
        <TimelineChart
          timeline={timeline}
          label={t.chartOf(name, lens.label, readings[0].label, readings[readings.length - 1].label)}
          onOpenSession={(sessionId) =>
            navigate({ screen: 'session', patientId: view.patient.id, sessionId })
          }
        />
      )}
    </div>
  );
}
