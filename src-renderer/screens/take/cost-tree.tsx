import { linkHorizontal } from 'd3';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import type { BranchCost, LeafCost } from '../../../src-main/engine/automata/costs.ts';
import type { Emotion } from '../../../src-main/engine/emotion.ts';
import { formatInterval, formatValue } from '../../../src-main/engine/leaves/format.ts';
import { QUANTITIES } from '../../../src-main/engine/leaves/quantities.ts';
import { leafById, nodeById } from '../../../src-main/engine/leaves/table.ts';
import { isMeasured } from '../../../src-main/engine/measure.ts';
import { describeLeaf, describeRival, leavesUnder } from '../../../src-main/engine/progress/advice.ts';
import { formatDistance } from '../../../src-main/engine/progress/verdict-words.ts';
import { Gauge } from '../../charts/gauge.tsx';
import {
  initiallyClosed,
  layOutTree,
  LEAST_SHARE,
  type Part,
  type PlacedPart,
  shareOf,
} from '../../charts/tree-layout.ts';
import { terms } from '../../locales/common.ts';
import { useFormat } from '../../locales/format.ts';
import { useLocale } from '../../locales/use-text.ts';
import { EmotionMarker } from '../../ui/emotion.tsx';
import styles from './cost-tree.module.css';
import { text } from './text.ts';

/** A closed branch with less than this is not worth a remark. */
const NOTABLE_SHARE = 0.02;

// Pixels.
const ROW = 42;
const GAP = 28;
const WIDEST_LINK = 16;
/** The box of a branch at each depth. */
const COLUMNS = [
  { left: 0, width: 68 },
  { left: 68 + GAP, width: 124 },
  { left: 68 + 124 + 2 * GAP, width: 124 },
];
const ENDS = 68 + 2 * 124 + 3 * GAP;

const columnOf = ({ data, depth }: PlacedPart) =>
  data.kind === 'leaf' || depth >= COLUMNS.length ? { left: ENDS, width: 0 } : COLUMNS[depth];
const keyOf = ({ kind, id }: Part) => `${kind} ${id}`;

function linkPath(source: PlacedPart, target: PlacedPart): string {
  const { left, width } = columnOf(source);
  return (
    linkHorizontal()({
      source: [left + width, source.x * ROW],
      target: [columnOf(target).left, target.x * ROW],
    }) ?? ''
  );
}

/** A take's distance to one emotion. The nested lists under the drawing read as the same tree. */
export function CostTree({ tree, emotion }: { tree: BranchCost; emotion: Emotion }) {
  const locale = useLocale();
  const format = useFormat();
  const [closed, setClosed] = useState<ReadonlySet<string>>(() => initiallyClosed(tree));
  const { root, rows } = layOutTree(tree, closed);
  const share = (part: Part) => format.percent(shareOf(part, tree));

  const draw = (node: PlacedPart) => {
    const { data, children } = node;
    const box = { top: node.x * ROW, ...columnOf(node) };
    const row = { top: box.top, left: box.left };
    if (data.kind !== 'branch') {
      return (
        <li
          key={keyOf(data)}
          className={styles[data.kind]}
          style={row}
          data-free={shareOf(data, tree) < LEAST_SHARE || undefined}
        >
          <b>{share(data)}</b>{' '}
          {data.kind === 'leaf' ? (
            <Leaf leaf={data} emotion={emotion} />
          ) : (
            <span>
              <EmotionMarker emotion={data.rival} /> {describeRival(data.id, data.rival)[locale]}
            </span>
          )}
        </li>
      );
    }
    return (
      <li key={keyOf(data)}>
        {node === root ? (
          <div className={styles.root} style={box}>
            <strong>{formatDistance(data.cost, locale)}</strong>
            {terms[locale].distance.toLowerCase()}
          </div>
        ) : (
          <button
            type="button"
            className={styles.branch}
            style={box}
            aria-expanded={Boolean(children)}
            onClick={() => setClosed(toggled(closed, data.id))}
          >
            <span>{nodeById(data.id).name[locale]}</span> <b>{share(data)}</b>
            {children ? <ChevronLeft /> : <ChevronRight />}
          </button>
        )}
        {children ? (
          <ul>{children.map(draw)}</ul>
        ) : (
          <p className={styles.gist} style={{ top: row.top, left: box.left + box.width }}>
            {shareOf(data, tree) >= NOTABLE_SHARE && <Gist branch={data} />}
          </p>
        )}
      </li>
    );
  };

  return (
    <div className={styles.scroller}>
      <div className={styles.tree} style={{ height: rows * ROW, color: `var(--${emotion})` }}>
        <svg width={ENDS} height={rows * ROW} aria-hidden>
          {root.links().map(({ source, target }) => (
            <path
              key={keyOf(target.data)}
              d={linkPath(source, target)}
              strokeWidth={1 + WIDEST_LINK * shareOf(target.data, tree)}
              data-free={target.data.cost === 0 || undefined}
            />
          ))}
        </svg>
        <ul>{draw(root)}</ul>
      </div>
    </div>
  );
}

function toggled(set: ReadonlySet<string>, id: string): Set<string> {
  const next = new Set(set);
  if (!next.delete(id)) next.add(id);
  return next;
}

function Leaf({ leaf: { id, value, healthy }, emotion }: { leaf: LeafCost; emotion: Emotion }) {
  const locale = useLocale();
  const t = text[locale];
  const leaf = leafById(id);
  const [name, written] = [QUANTITIES[leaf.quantity].name[locale], formatValue(leaf, value, locale)];
  const range = formatInterval(leaf, healthy, locale);
  const margin = 0.12 * (healthy.high - healthy.low);
  const reach = isMeasured(value)
    ? Math.max(4 * margin, healthy.low - value, value - healthy.high) + 2 * margin
    : 0;
  return (
    <>
      <span className={styles.lines}>
        <span title={name}>{name}</span> {leaf.relative && <small>{t.fromNeutral}</small>}
      </span>{' '}
      <span className={styles.lines}>
        <span title={written}>{written}</span>{' '}
        <small title={range} className={styles.healthy}>
          <VisuallyHidden elementType="span">{terms[locale].healthy}: </VisuallyHidden>
          {range}
        </small>
      </span>
      {isMeasured(value) && (
        <Gauge
          {...{ emotion, value, healthy }}
          range={{ low: healthy.low - reach, high: healthy.high + reach }}
        />
      )}
    </>
  );
}

/** What a closed branch would show first: its rival pattern and its costliest deviation. */
function Gist({ branch }: { branch: BranchCost }) {
  const locale = useLocale();
  const leaves = leavesUnder(branch);
  const costliest = leaves
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .at(0);
  if (costliest && !isMeasured(costliest.value))
    return formatValue(leafById(costliest.id), costliest.value, locale);
  const rival =
    branch.surcharge >= branch.cost / 10 && branch.rival && describeRival(branch.id, branch.rival)[locale];
  const deviation = costliest && describeLeaf(costliest)?.headline[locale];
  return [deviation, rival].filter(Boolean).join(' · ');
}
