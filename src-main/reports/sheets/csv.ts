import Papa from 'papaparse';
import { FORMULA } from '../../spreadsheet-formula.ts';
import type { Cell, Sheet } from './columns.ts';

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return rows.length === 0 ? '' : `${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`;
}

export function toCsv({ columns, rows }: Sheet): string {
  return BYTE_ORDER_MARK + csvLines([columns.map(({ header }) => header), ...rows]);
}
