import type { ProgressView } from '../../../src-main/contract/progress.ts';
import { type Emotion, EMOTIONS } from '../../../src-main/engine/emotion.ts';
import { Key, Legend } from '../../charts/legend.tsx';
import { terms } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { EmotionTag } from '../../ui/emotion.tsx';
import type { Lens } from './lens.ts';
import styles from './progress.module.css';
import { text } from './text.ts';

/** Names only what the charts of `emotions` draw. */
export function ProgressLegend({
  view,
  lens,
  emotions = EMOTIONS,
}: {
  view: ProgressView;
  lens: Lens;
  emotions?: readonly Emotion[];
}) {
  const t = useText(text);
  const words = useText(terms);
  const changes = new Set(view.points.flatMap((point) => point.changes));
  const isRated = view.points.some(({ listeners }) =>
    emotions.some((emotion) => listeners[emotion].total > 0),
  );
  return (
    <Legend>
      {lens.kind === 'distance' && (
        <>
          <Key swatch="healthy">{words.healthy}</Key>
          {emotions.some((emotion) => view.reference.norms[emotion].flatVoice !== null) && (
            <Key swatch="flat">{words.flatVoice}</Key>
          )}
          <Key swatch="interval">{t.interval}</Key>
        </>
      )}
      {lens.kind === 'all-four' && (
        <>
          {EMOTIONS.map((emotion) => (
            <Key key={emotion}>
              <EmotionTag emotion={emotion} />
            </Key>
          ))}
          <Key swatch="target">{t.target}</Key>
        </>
      )}
      {lens.kind === 'distance' && isRated && <Key swatch="listeners">{t.listeners}</Key>}
      {[...changes].map((change) => (
        <Key key={change}>
          <span className={styles.mark}>{t.changeLetters[change]}</span>
          {t.changes[change]}
        </Key>
      ))}
      {(lens.kind === 'distance' || lens.kind === 'branch') && <Key>{t.lowerIsCloser}</Key>}
    </Legend>
  );
}
