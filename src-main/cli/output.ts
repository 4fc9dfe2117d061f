import { once } from 'node:events';
import Papa from 'papaparse';
import type { ProblemData } from '../engine/problem.ts';
import { EXIT } from './exit-status.ts';

/** Null, undefined and numbers that are not finite print as empty cells. */
export type Cell = string | number | null | undefined;

const SIGNIFICANT_DIGITS = 7;

function format(cell: Cell): string | number {
  if (typeof cell !== 'number') return cell ?? '';
  return Number.isFinite(cell) ? Number(cell.toPrecision(SIGNIFICANT_DIGITS)) : '';
}

/** Prints rows as CSV, and waits while the reader is behind. Text that a spreadsheet would run is escaped. */
export async function printRows(rows: readonly (readonly Cell[])[]): Promise<void> {
  if (rows.length === 0) return;
  const text = Papa.unparse(
    rows.map((row) => row.map(format)),
    { newline: '\n', escapeFormulae: true },
  );
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Says on standard error why a file was refused. The batch goes on, and ends with status 1. */
export function reportRefusal(file: string, refusal: ProblemData): void {
  const clearBar = process.stderr.isTTY ? '\r\x1b[K' : '';
  console.error(`${clearBar}${file}: ${refusal.wording.en}`);
  process.exitCode = EXIT.refused;
}
