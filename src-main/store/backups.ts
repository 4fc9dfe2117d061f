import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Problem } from '../engine/problem.ts';
import { asCopy, copiesIn, type Copy, databaseIn, newCopyIn, newestFirst, outdated } from './copies.ts';
import { flush, makeFolder, publish, remove, UNFINISHED } from './files.ts';
import { type Keyring, type Keys, writeKeyring } from './keys.ts';
import { hasCode } from './problems.ts';
import { onOwnThread } from './upkeep.ts';

const FOLDER_NAME = 'Prosodia backups';

/** The folder of its own that a clinic's backups get inside the one that the user chose. */
export function backupFolderIn(chosen: string, { id }: Keyring): string {
  const name = `${FOLDER_NAME} ${id}`;
  return basename(chosen) === name ? chosen : join(chosen, name);
}

/** A backup gets its name only once it has been read back, and older ones go only after that. */
export async function backUp(records: string, keys: Keys, folder: string): Promise<void> {
  // Making the folder anew could hide the backups under the mount point of an unplugged drive.
  if (!existsSync(folder)) throw folderMissing(folder);
  await removeUnfinished(folder);
  const backup = newCopyIn(folder);
  await publish(backup.path, async (draft) => {
    await makeFolder(draft);
    const { path } = databaseIn(draft, keys.key);
    await onOwnThread('snapshot', { source: databaseIn(records, keys.key), path });
    await seal(draft, keys);
  });
  // A backup dated in the future, by a clock that was wrong, must not push out the real ones.
  const earlier = ((await copiesIn(folder)) ?? []).filter(({ madeAt }) => madeAt <= backup.madeAt);
  for (const { path } of outdated(earlier)) await remove(path);
}

/** Fills `draft` with a checked copy of the backup, which is only read. */
export async function copyBack(backup: Copy, keys: Keys, draft: string): Promise<void> {
  await makeFolder(draft);
  const [from, to] = [backup.path, draft].map((folder) => databaseIn(folder, keys.key).path);
  if (!existsSync(from)) throw damagedBackup();
  // An erasure that was cut short leaves a journal, which SQLite needs in order to mend the file.
  for (const suffix of ['', '-journal'].filter((suffix) => existsSync(from + suffix))) {
    await copyFile(from + suffix, to + suffix, constants.COPYFILE_FICLONE);
    await chmod(to + suffix, 0o600);
  }
  await seal(draft, keys);
}

/** Whether the user chose one backup, the folder of backups, or the folder that holds that. */
export async function findBackups(chosen: string): Promise<Copy[]> {
  const itself = asCopy(chosen);
  if (itself) return [itself];
  const inner = (await readdir(chosen)).filter((name) => name.startsWith(FOLDER_NAME));
  const found = await Promise.all([chosen, ...inner.map((name) => join(chosen, name))].map(copiesIn));
  return newestFirst(found.flatMap((copies) => copies ?? []));
}

export async function removeUnfinished(folder: string): Promise<void> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(UNFINISHED));
  for (const name of names) await remove(join(folder, name));
}

async function seal(draft: string, { key, keyring }: Keys): Promise<void> {
  const file = databaseIn(draft, key);
  await flush(file.path);
  await onOwnThread('verify', file).catch((error: unknown) => {
    throw hasCode(error, 'damaged-store') ? damagedBackup() : error;
  });
  await writeKeyring(draft, keyring);
}

export const damagedBackup = () =>
  new Problem('damaged-backup', {
    en: 'The backup did not pass its check, and your records were not changed. Use another backup or another drive.',
    es: 'La copia no ha superado la comprobación y sus registros no han cambiado. Use otra copia u otra unidad.',
  });

const folderMissing = (folder: string) =>
  new Problem('backup-folder-missing', {
    en: `The backup folder “${folder}” is out of reach. Plug in its drive, or choose another folder in Settings.`,
    es: `No se puede acceder a la carpeta de copias «${folder}». Conecte su unidad o elija otra carpeta en Ajustes.`,
  });
