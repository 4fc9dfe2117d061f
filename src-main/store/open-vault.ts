import { existsSync } from 'node:fs';
import { backUp, backupFolderIn } from './backups.ts';
import type { Connection } from './connection.ts';
import { copiesIn, type Copy, databaseIn } from './copies.ts';
import type { DataFolder, Unlocked } from './data-folder.ts';
import { erasePatient } from './erasure.ts';
import { makeFolder } from './files.ts';
import type { HandOverFile } from './hand-over.ts';
import { type Keys, openKeyring, withPassphrase, withRecoveryKey, writeKeyring } from './keys.ts';
import { amendLedger, readLedger } from './ledger.ts';
import { reconcile } from './reconcile.ts';
import { rewriteIfDue } from './rewrite.ts';
import { type Store, storeOn } from './store.ts';

export interface BackupState {
  readonly folder: string;
  readonly isBesideRecords: boolean;
  /** Newest first. Null while the folder is out of reach. */
  readonly backups: readonly Copy[] | null;
  /** Folders out of reach that may still hold an erased patient. */
  readonly awaitingErasure: readonly string[];
  /** An erasure is still on its way through the folders within reach. */
  readonly isErasing: boolean;
}

/** The unlocked store on disk, with all that concerns its keys and its copies. */
export class OpenVault {
  readonly store: Store;
  readonly #folder: DataFolder;
  readonly #db: Connection;
  #keys: Keys;
  #backedUpRevision: number | null;

  constructor(folder: DataFolder, { db, keys }: Unlocked) {
    this.store = storeOn(db);
    this.#folder = folder;
    this.#db = db;
    this.#keys = keys;
    this.#backedUpRevision = this.#revision;
  }

  /** Whether anything has been saved since unlocking that no backup holds. */
  get hasWorkToBackUp(): boolean {
    return this.#revision !== this.#backedUpRevision;
  }

  changePassphrase(current: string, next: string): Promise<void> {
    return this.#rewrap(current, (keys) => withPassphrase(keys, next));
  }

  renewRecoveryKey(passphrase: string, recoveryKey: string): Promise<void> {
    return this.#rewrap(passphrase, (keys) => withRecoveryKey(keys, recoveryKey));
  }

  async backupState(): Promise<BackupState> {
    const [folder] = await this.#backupFolders();
    const { awaitingErasure } = await readLedger(this.#folder.path);
    return {
      folder,
      isBesideRecords: folder === this.#localBackups,
      backups: await copiesIn(folder),
      awaitingErasure: awaitingErasure.filter((awaiting) => !existsSync(awaiting)),
      isErasing: awaitingErasure.some(existsSync),
    };
  }

  /** While the chosen folder is out of reach, this still fails, but leaves a backup beside the records. */
  backUp(): Promise<void> {
    return this.#folder.upkeep.take(async () => {
      const [folder] = await this.#backupFolders();
      const revision = this.#revision;
      await makeFolder(this.#localBackups);
      if (!existsSync(folder)) await backUp(this.#folder.records, this.#keys, this.#localBackups);
      await backUp(this.#folder.records, this.#keys, folder);
      this.#backedUpRevision = revision;
    });
  }

  /** In the chosen folder or, while that is out of reach, beside the records. */
  async hasBackupYoungerThan(ageMs: number): Promise<boolean> {
    const backups = (await this.backupState()).backups ?? (await copiesIn(this.#localBackups)) ?? [];
    return backups
      .map(({ madeAt }) => Date.now() - Date.parse(madeAt))
      .some((age) => age >= 0 && age < ageMs);
  }

  /** Backups in the former folder stay there, and erasures still reach them. */
  async useBackupFolder(chosen: string): Promise<void> {
    const folder = backupFolderIn(chosen, this.#keys.keyring);
    await makeFolder(folder);
    await amendLedger(this.#folder.path, ({ backupFolders }) => ({
      backupFolders: [...new Set([folder, ...backupFolders])],
    }));
  }

  /**
   * `rewriteRecords` and `reconcileCopies` complete it. The ledger is written first, so that the next unlock
   * finishes an erasure that a kill cuts short.
   */
  erase(patientId: string): Promise<void> {
    return this.#folder.upkeep.take(async () => {
      const folders = await this.#backupFolders();
      await amendLedger(this.#folder.path, ({ erased }) => ({
        erased: { ...erased, [patientId]: new Date().toISOString() },
        awaitingErasure: folders,
      }));
      await erasePatient(this.#db, patientId);
    });
  }

  /** Rids the records' file and its write-ahead log of what an erasure has left in them. */
  rewriteRecords(): Promise<void> {
    const { records, upkeep } = this.#folder;
    return upkeep.take(() => rewriteIfDue(this.#db, databaseIn(records, this.#keys.key)));
  }

  /** A patient who comes back is no longer one to erase. */
  async takeIn(file: HandOverFile): Promise<string> {
    const patientId = await this.store.takeIn(file);
    await amendLedger(this.#folder.path, ({ erased: { [patientId]: _, ...erased } }) => ({ erased }));
    return patientId;
  }

  /** Carries erasures and new secrets to every copy within reach. */
  reconcileCopies(): Promise<void> {
    const { path, setAside, upkeep } = this.#folder;
    return upkeep.take(async () => {
      const { erased, awaitingErasure } = await readLedger(path);
      const reached: string[] = [];
      const failures: unknown[] = [];
      for (const folder of [setAside, ...(await this.#backupFolders())]) {
        try {
          if (await reconcile(folder, this.#keys, erased)) reached.push(folder);
        } catch (error) {
          failures.push(error);
        }
      }
      const left = awaitingErasure.filter((folder) => !reached.includes(folder));
      if (left.length < awaitingErasure.length) await amendLedger(path, () => ({ awaitingErasure: left }));
      if (failures.length > 0) throw failures[0];
    });
  }

  /** Gives up on the folders that await an erasure out of reach, once the user says that they no longer exist. */
  async forgetLostFolders(): Promise<void> {
    const { folder: inUse, awaitingErasure: lost } = await this.backupState();
    await amendLedger(this.#folder.path, ({ backupFolders, awaitingErasure }) => ({
      backupFolders: backupFolders.filter((folder) => folder === inUse || !lost.includes(folder)),
      awaitingErasure: awaitingErasure.filter((folder) => !lost.includes(folder)),
    }));
  }

  /** Moves with every write but those to the access log, so that a look at a chart calls for no backup. */
  get #revision(): number | null {
    if (!this.#db.isOpen) return null;
    return this.#db.column<number>('SELECT total_changes() - coalesce(max(id), 0) FROM access_log')[0];
  }

  get #localBackups(): string {
    return backupFolderIn(this.#folder.path, this.#keys.keyring);
  }

  #backupFolders(): Promise<string[]> {
    return this.#folder.backupFolders(this.#keys.keyring);
  }

  async #rewrap(passphrase: string, change: (keys: Keys) => Promise<Keys>): Promise<void> {
    const keys = await change(await openKeyring(this.#keys.keyring, { passphrase }));
    await writeKeyring(this.#folder.records, keys.keyring);
    this.#keys = keys;
  }
}
