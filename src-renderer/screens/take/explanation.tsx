import { Network, Table2 } from 'lucide-react';
import { useState } from 'react';
import type { BranchCost } from '../../../src-main/engine/automata/costs.ts';
import type { Emotion, PerEmotion } from '../../../src-main/engine/emotion.ts';
import { formatDistance } from '../../../src-main/engine/progress/verdict-words.ts';
import { terms } from '../../locales/common.ts';
import { useLocale } from '../../locales/use-text.ts';
import { Segmented } from '../../ui/choice.tsx';
import { useEmotionOptions } from '../../ui/emotion.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { CostTable } from './cost-table.tsx';
import { CostTree } from './cost-tree.tsx';
import { text } from './text.ts';

/** A take's distance to any of the four emotions, node by node. */
export function Explanation({ trees, meant }: { trees: PerEmotion<BranchCost>; meant: Emotion }) {
  const locale = useLocale();
  const [t, words] = [text[locale], terms[locale]];
  const [target, setTarget] = useState(meant);
  const [form, setForm] = useState<'tree' | 'table'>('tree');
  const targets = useEmotionOptions().map((option) => ({
    ...option,
    label: `${option.label} ${formatDistance(trees[option.id].cost, locale)}`,
  }));
  return (
    <Card title={t.whyTitle} description={t.whyHint}>
      <Row justify="space-between" align="end">
        <Segmented label={t.distanceTo} options={targets} value={target} onChange={setTarget} />
        <Segmented
          label={words.view}
          hideLabel
          value={form}
          onChange={setForm}
          options={[
            { id: 'tree', label: t.tree, icon: <Network /> },
            { id: 'table', label: words.table, icon: <Table2 /> },
          ]}
        />
      </Row>
      {form === 'tree' ? (
        <CostTree key={target} tree={trees[target]} emotion={target} />
      ) : (
        <CostTable tree={trees[target]} />
      )}
    </Card>
  );
}
