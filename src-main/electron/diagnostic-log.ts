import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { describeFault } from '../clinic/fault.ts';

const MAX_BYTES = 1_000_000;

export const logPath = () => join(app.getPath('userData'), 'diagnostic.log');

/** Only for text that the program itself wrote: the log is not encrypted. */
export function logLine(line: string): void {
  const path = logPath();
  try {
    appendFileSync(path, `${new Date().toISOString()} ${line}\n`);
    if (statSync(path).size > MAX_BYTES) renameSync(path, `${path}.old`);
  } catch {
    // A full disk is reported by the store, which is where it matters.
  }
}

export function logFault(during: string, error: unknown): void {
  logLine(`Fault in ${during}: ${describeFault(error)}`);
}
