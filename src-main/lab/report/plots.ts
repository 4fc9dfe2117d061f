import { scaleLinear, scaleLog } from 'd3';
import type { MethodResult } from '../evaluation/results.ts';
import { html, percent, type Markup } from './html.ts';

const WIDTH = 860;
const FIGURES = ['accuracy', 'uar'] as const;
/** In pixels, at the plots' type size. */
const LETTER_WIDTH = 7.2;

function marker(figure: (typeof FIGURES)[number], x: number, y: number, size = 4.5): Markup {
  return figure === 'accuracy'
    ? html`<circle class="accuracy" cx="${x}" cy="${y}" r="${size}" />`
    : html`<rect class="uar" x="${x - size}" y="${y - size}" width="${2 * size}" height="${2 * size}" />`;
}

function frame(title: string, height: number, left: number, marks: readonly Markup[]): Markup {
  return html`<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${title}">
    ${marker('accuracy', left + 5, 12)}
    <text x="${left + 16}" y="12">Accuracy</text>
    ${marker('uar', left + 105, 12)}
    <text x="${left + 116}" y="12">Unweighted recall</text>
    ${marks}
  </svg>`;
}

/** A row for each method, with both figures and their intervals. */
export function intervalPlot(results: readonly MethodResult[], chance: number): Markup {
  const names = results.map(({ method, set }) => `${method} on ${set}`);
  const left = Math.min(WIDTH / 2, 16 + LETTER_WIDTH * Math.max(...names.map(({ length }) => length)));
  const [top, pitch] = [30, 38];
  const bottom = top + pitch * results.length;
  const x = scaleLinear([0, 1], [left, WIDTH - 24]);
  const grid = x
    .ticks(10)
    .map(
      (tick) =>
        html`<path class="grid" d="M${x(tick)} ${top}V${bottom}" />
          <text class="tick" x="${x(tick)}" y="${bottom + 14}">${Math.round(100 * tick)}%</text>`,
    );
  const guess = html`<path class="chance" d="M${x(chance)} ${top}V${bottom + 24}" />
    <text class="tick" x="${x(chance)}" y="${bottom + 33}">unweighted recall by chance</text>`;
  const rows = results.map((result, i) => {
    const middle = top + pitch * (i + 0.5);
    const marks = FIGURES.map((figure, line) => {
      const y = middle - 6 + 12 * line;
      const { low, high } = result.intervals[figure];
      return html`<path
          class="${figure}"
          d="M${x(low)} ${y}H${x(high)}"
        />${marker(figure, x(result[figure]), y)}`;
    });
    return html`<text class="name" x="${left - 12}" y="${middle}">${names[i]}</text>${marks}`;
  });
  return frame('Each method with its 95% intervals', bottom + 44, left, [...grid, guess, ...rows]);
}

/** Both figures against the value of a setting, such as the number of features that mRMR keeps. */
export function sweepPlot(
  results: readonly MethodResult[],
  values: readonly number[],
  label: string,
): Markup {
  const [left, top, bottom] = [56, 32, 290];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isWide = least > 0 && most > 1000 * least;
  const x = (isWide ? scaleLog : scaleLinear)([least, most], [left, WIDTH - 24]);
  const reached = results.flatMap(({ accuracy, uar }) => [accuracy, uar]);
  const y = scaleLinear(
    [Math.max(0, Math.min(...reached) - 0.03), Math.min(1, Math.max(...reached) + 0.03)],
    [bottom, top],
  ).nice(6);
  const grid = y
    .ticks(6)
    .map(
      (tick) =>
        html`<path class="grid" d="M${left} ${y(tick)}H${WIDTH - 24}" />
          <text class="name" x="${left - 8}" y="${y(tick)}">${Number(percent(tick))}%</text>`,
    );
  const ticks = x
    .ticks(isWide ? 3 : 10)
    .map((tick) => html`<text class="tick" x="${x(tick)}" y="${bottom + 16}">${tick}</text>`);
  const curves = FIGURES.map((figure) => {
    const points = results.map((result, i) => [x(values[i]), y(result[figure])]);
    return html`<path class="${figure} curve" d="M${points.join('L')}" />
      ${points.length <= 50 && points.map(([across, up]) => marker(figure, across, up, 3.5))}`;
  });
  const caption = html`<text class="tick" x="${(left + WIDTH) / 2}" y="${bottom + 38}">${label}</text>`;
  return frame(`Recall against ${label}`, bottom + 50, left, [...grid, ...ticks, ...curves, caption]);
}
