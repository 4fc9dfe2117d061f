import { join } from 'node:path';
import { z } from 'zod';
import { readJson, writeJson } from './files.ts';
import { Turns } from './turns.ts';

const ledger = z.object({
  /** Every folder that has had backups. The first is the one in use. */
  backupFolders: z.array(z.string()),
  /** The folders that an erasure has yet to reach. */
  awaitingErasure: z.array(z.string()),
  /** By the patient's random id: when the erasure was asked for. */
  erased: z.record(z.uuid(), z.iso.datetime()),
});

/** What has to outlive a damaged or restored database. It is not encrypted, and says nothing of any patient. */
export type Ledger = z.infer<typeof ledger>;

const fileIn = (dataFolder: string) => join(dataFolder, 'ledger.json');

export async function readLedger(dataFolder: string): Promise<Ledger> {
  return (
    (await readJson(fileIn(dataFolder), ledger)) ?? { backupFolders: [], awaitingErasure: [], erased: {} }
  );
}

const amendments = new Turns();

export function amendLedger(dataFolder: string, change: (ledger: Ledger) => Partial<Ledger>): Promise<void> {
  return amendments.take(async () => {
    const current = await readLedger(dataFolder);
    await writeJson(fileIn(dataFolder), { ...current, ...change(current) });
  });
}
