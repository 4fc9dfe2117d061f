import { markup, type Markup } from './markup.ts';
import type { Drawing } from './model.ts';
import { COLOURS, TYPE } from './theme.ts';

export function svgOf({ width, height, description, elements }: Drawing): Markup {
  const role = description ? markup`role="img" aria-label="${description}"` : markup`aria-hidden="true"`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" ${role} width="${width}pt" height="${height}pt"
    viewBox="0 0 ${width} ${height}" font-family="Inter, sans-serif" font-size="${TYPE.small.size}"
    fill="${COLOURS.muted}">${elements}</svg>`;
}
