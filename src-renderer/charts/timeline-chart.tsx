import { Chart, LinearScale, LineController, LineElement, PointElement, Tooltip } from 'chart.js';
import annotation from 'chartjs-plugin-annotation';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useFormat } from '../locales/format.ts';
import { useLocale } from '../locales/use-text.ts';
import { configOf } from './timeline-config.ts';
import styles from './timeline.module.css';
import type { Timeline } from './timeline.ts';
import { useColours } from './use-colours.ts';

Chart.register(LinearScale, LineController, LineElement, PointElement, Tooltip, annotation);
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.font.size = 11;

interface TimelineChartProps {
  timeline: Timeline;
  /** What the chart shows, for those who cannot see it. */
  label: string;
  onOpenSession: (sessionId: string) => void;
}

/** Fills its parent, which needs `position: relative`. */
export function TimelineChart({ timeline, label, onOpenSession }: TimelineChartProps) {
  const colours = useColours();
  const format = useFormat();
  const locale = useLocale();
  const canvas = useRef<HTMLCanvasElement>(null);
  const open = useEffectEvent(onOpenSession);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const chart = new Chart(
      canvas.current,
      configOf(timeline, { colours, format, locale, onOpenSession: (id) => open(id) }),
    );
    return () => chart.destroy();
  }, [timeline, colours, format, locale]);
  return (
    <div className={styles.chart}>
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
