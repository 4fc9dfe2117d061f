/** HTML or SVG in which every interpolated string has been escaped. Only `markup` makes it. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}
export type { Markup };

type Content = string | number | Markup | null | readonly Content[];

/** Drops what XML cannot hold, such as control characters pasted from another program. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/[^\t\n\u0020-\uFFFD\u{10000}-\u{10FFFF}]/gu, '');
}

function sourceOf(content: Content): string {
  if (content === null) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  if (typeof content === 'string')
    return printable(content).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  return content.map(sourceOf).join('');
}

/** A template in which users' text stays text. Numbers are coordinates, and keep two decimals. */
export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: template }, ...contents.map(sourceOf)));
}

/** A CSS string that can close neither its quotes nor its style element. */
export function cssString(text: string): Markup {
  const escaped = printable(text).replace(/["\\<>&\t\n]/g, (c) => `\\${c.charCodeAt(0).toString(16)} `);
  return new Markup(`"${escaped}"`);
}
