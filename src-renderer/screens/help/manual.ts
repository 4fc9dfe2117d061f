import type { Locale } from '../../../src-main/engine/locale.ts';

export const PAGES = ['guide', 'reading-results', 'reports', 'privacy', 'method', 'validation'] as const;
export type PageName = (typeof PAGES)[number];

const DOCS = '../../../docs';
const sources = import.meta.glob<string>(
  '../../../docs/{,es/}{guide,reading-results,reports,privacy,method,validation}.md',
  { query: '?raw', import: 'default', eager: true },
);
const images = import.meta.glob<string>('../../../docs/images/*.png', { import: 'default', eager: true });

/** In English where there is no translation. */
export function pageOf(name: PageName, locale: Locale): { markdown: string; language: Locale } {
  const translated = `${DOCS}/${locale}/${name}.md`;
  return translated in sources
    ? { markdown: sources[translated], language: locale }
    : { markdown: sources[`${DOCS}/${name}.md`], language: 'en' };
}

export const imageAt = (path: string) => images[`${DOCS}/${path}`];

/** The page that a link names, if the help has it. */
export const linkedPage = (href: string) =>
  PAGES.find((name) => href.replace('../', '').startsWith(`${name}.md`));
