import { z } from 'zod';
import type { ProblemData } from '../engine/problem.ts';
import type { AccessEntry } from './access.ts';
import { command, query } from './call.ts';
import { clinicSettings, type ClinicSettings, id } from './records.ts';
import { LONGEST_SECRET, SECRET_CODE, SHORTEST_PASSPHRASE } from './secrets.ts';

export interface VaultStatus {
  /** `new` until the first passphrase is set. */
  readonly state: 'new' | 'locked' | 'open' | 'demo';
  /** Why the latest backup, or other work on the copies, failed. */
  readonly trouble: ProblemData | null;
}

export interface BackupStatus {
  readonly folder: string;
  /** A failing disk would take the backups with the records. */
  readonly isBesideRecords: boolean;
  /** ISO 8601 instants, newest first. Null while the folder is out of reach. */
  readonly madeAt: readonly string[] | null;
  readonly isRunning: boolean;
  /** Folders out of reach that may still hold an erased patient. */
  readonly awaitingErasure: readonly string[];
  /** An erasure is still on its way through the folders within reach. */
  readonly isErasing: boolean;
}

export interface RestorableBackup {
  readonly id: string;
  /** An ISO 8601 instant. */
  readonly madeAt: string;
  readonly folder: string;
}

const secret = z.string().max(LONGEST_SECRET);
const newPassphrase = secret.min(SHORTEST_PASSPHRASE);
const newCode = z.string().regex(SECRET_CODE);
const fingerprint = z.string().regex(/^[0-9a-f]{64}$/);

/** The recovery key comes with the passphrase to use from now on. */
const credentials = z.union([
  z.strictObject({ passphrase: secret }),
  z.strictObject({ passphrase: newPassphrase, recoveryKey: secret }),
]);
export type Credentials = z.infer<typeof credentials>;

export const lockCalls = {
  'vault.status': query<VaultStatus>()(z.void()),
  'vault.create': command()(z.strictObject({ passphrase: newPassphrase, recoveryKey: newCode })),
  'vault.unlock': command()(credentials),
  'vault.openDemo': command()(z.void()),
  /** Also leaves the demo. */
  'vault.lock': command()(z.void()),
  /** Locks, and answers once the backup of the day's work is written and the process may end. */
  'vault.shutDown': query()(z.void()),
  /** Newest first. */
  'vault.restorable': query<RestorableBackup[]>()(z.void()),
  /** Asks for a folder, and offers its backups instead of the known ones. */
  'vault.lookForBackups': command()(z.void()),
  'vault.restore': command()(z.strictObject({ backupId: fingerprint, credentials })),
  'vault.copyCode': query()(z.strictObject({ code: newCode })),
  'vault.changePassphrase': command()(z.strictObject({ current: secret, next: newPassphrase })),
  'vault.renewRecoveryKey': command()(z.strictObject({ passphrase: secret, recoveryKey: newCode })),
};

export const backupCalls = {
  'backups.status': query<BackupStatus>()(z.void()),
  'backups.make': command()(z.void()),
  'backups.chooseFolder': command()(z.void()),
  /** The user says that the folders which await an erasure no longer exist. */
  'backups.forgetLostFolders': command()(z.void()),
};

export const custodyCalls = {
  'settings.get': query<ClinicSettings>()(z.void()),
  'settings.update': command()(clinicSettings.partial()),
  'accessLog.page': query<{ entries: AccessEntry[]; hasOlder: boolean }>()(
    z.strictObject({ before: z.int().positive().optional() }),
  ),
  /** Answers with the folders that the erasure could not reach yet. */
  'vault.erasePatient': command<readonly string[]>()(z.strictObject({ patientId: id })),
  /** Null if the user cancels. */
  'vault.handOver': command<{ fileName: string; code: string } | null>()(z.strictObject({ patientId: id })),
  /** Asks for the file that `vault.takeIn` will read, and answers with its name. */
  'vault.chooseHandOver': query<string | null>()(z.void()),
  'vault.takeIn': command<{ patientId: string }>()(z.strictObject({ code: secret })),
};

export const vaultCalls = { ...lockCalls, ...backupCalls, ...custodyCalls };
