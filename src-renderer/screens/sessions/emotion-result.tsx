import type { SessionView } from '../../../src-main/contract/sessions.ts';
import type { Emotion } from '../../../src-main/engine/emotion.ts';
import type { EmotionSummary } from '../../../src-main/engine/progress/summary.ts';
import { terms } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { EmotionTag } from '../../ui/emotion.tsx';
import { Card, Muted } from '../../ui/layout.tsx';
import { Deviations } from './deviations.tsx';
import { DistanceFigure } from './distance-figure.tsx';
import { text } from './text.ts';

/** How one emotion went in a session. */
export function EmotionResult({
  view,
  emotion,
  summary,
}: {
  view: SessionView;
  emotion: Emotion;
  summary: EmotionSummary | null;
}) {
  const t = useText(text);
  const words = useText(terms);
  const tree = view.trees[emotion];
  const { correct, total } = view.listeners[emotion];
  return (
    <Card title={<EmotionTag emotion={emotion} />}>
      {summary ? (
        <DistanceFigure
          emotion={emotion}
          distance={summary.distances[emotion]}
          norms={view.reference.norms[emotion]}
        />
      ) : (
        <Muted>{words.noTakes}</Muted>
      )}
      {tree && <Deviations tree={tree} />}
      {total > 0 && (
        <small>
          <Muted>{t.listeners(words.share(correct, total))}</Muted>
        </small>
      )}
    </Card>
  );
}
