/** Text that is already markup. Anything else is escaped on its way into a page. */
export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | false | readonly Content[];

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: parts.reduce((page, part, i) => page + render(contents[i - 1]) + part) };
}

function render(content: Content): string {
  if (content === false) return '';
  if (typeof content !== 'object')
    return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return 'markup' in content ? content.markup : content.map(render).join('');
}

export function percent(share: number | null): string {
  return share === null ? '–' : (100 * share).toFixed(1);
}
