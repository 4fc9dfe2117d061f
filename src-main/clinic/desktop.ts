import type { AppInfo, Preferences } from '../contract/app.ts';
import type { Events } from '../contract/events.ts';
import type { ClinicSettings } from '../contract/records.ts';

export interface PrintJob {
  /** A whole page with nothing remote and no script. Margins, headers and footers come from its `@page` rules. */
  readonly html: string;
  readonly paper: ClinicSettings['paper'];
}

/** What the use cases need from the shell around them. */
export interface Desktop {
  /** Where the store and its keys live. */
  readonly dataFolder: string;
  info: () => AppInfo;
  setPreferences: (changes: Partial<Preferences>) => void;
  emit: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;
  /** Empty if the user cancels. */
  choosePaths: (kind: 'file' | 'files' | 'folder', extensions?: readonly string[]) => Promise<string[]>;
  /** Null if the user cancels. */
  chooseSavePath: (suggestedName: string) => Promise<string | null>;
  /** The paths behind a ticket for dropped files, once. */
  redeemTicket: (ticket: string) => string[];
  printPdf: (job: PrintJob) => Promise<Uint8Array>;
  copyText: (text: string) => void;
  /** Notes where a fault arose. The error's message, which could hold patient data, is left out. */
  logFault: (during: string, error: unknown) => void;
}
