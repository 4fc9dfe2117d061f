import writeExcelFile from 'write-excel-file/node';
import { clamp } from '../../engine/signal/statistics.ts';
import { printable } from '../document/markup.ts';
import { COLOURS } from '../document/theme.ts';
import type { Cell, Sheet } from './columns.ts';

const HEADER = {
  fontWeight: 'bold',
  wrap: true,
  alignVertical: 'bottom',
  height: 62,
  backgroundColor: COLOURS.tint,
} as const;

/** The header's height holds one more, for words that wrap early. */
const HEADER_LINES = 3;

/** In characters. */
const WIDTHS = { least: 14, most: 40 };

/** Every cell is typed as a number or as text, so none is a formula. */
export function toXlsx(sheets: readonly Sheet[]): Promise<Uint8Array> {
  return writeExcelFile(sheets.map(worksheet)).toBuffer();
}

function worksheet({ name, columns, rows }: Sheet) {
  const cell = (value: Cell, column: number) => {
    if (typeof value === 'string') return { type: String, value: printable(value), format: '@' };
    return { type: Number, value, format: (0).toFixed(columns[column].decimals ?? 0) };
  };
  const longestText = (column: number) =>
    rows.reduce(
      (longest, { [column]: value }) => Math.max(longest, typeof value === 'string' ? value.length : 0),
      0,
    );
  return {
    sheet: name,
    data: [columns.map(({ header }) => ({ value: header, ...HEADER })), ...rows.map((row) => row.map(cell))],
    columns: columns.map(({ header }, column) => ({
      width: clamp(
        Math.max(longestText(column), header.length / HEADER_LINES) + 2,
        WIDTHS.least,
        WIDTHS.most,
      ),
    })),
    stickyRowsCount: 1,
  };
}
