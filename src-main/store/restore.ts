import { constants, existsSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { checkCopy, damagedBackup } from './checked-copy.ts';
import type { DatabaseFile } from './connection.ts';
import { type Copy, databaseIn } from './copies.ts';
import { makeFolder, publish } from './files.ts';
import { type Keys, writeKeyring } from './keys.ts';
import { hasCode } from './problems.ts';
import { onOwnThread } from './upkeep.ts';

/** Fills `draft` with a checked copy of the backup, which is only read. */
export async function copyBack(backup: Copy, keys: Keys, draft: string): Promise<void> {
  await makeFolder(draft);
  const [from, to] = [backup.path, draft].map((folder) => databaseIn(folder, keys.key).path);
  if (!existsSync(from)) throw damagedBackup();
  // Work that was cut short leaves a journal or a log, which SQLite needs in order to mend the file.
  for (const suffix of ['', '-journal', '-wal'].filter((suffix) => existsSync(from + suffix))) {
    await copyFile(from + suffix, to + suffix, constants.COPYFILE_FICLONE);
    await chmod(to + suffix, 0o600);
  }
  await checkCopy(databaseIn(draft, keys.key));
  await writeKeyring(draft, keys.keyring);
}

/** Keeps the present records' access log and, if they are damaged, all else that can still be read of them. */
export async function carryOver(present: DatabaseFile, restored: DatabaseFile): Promise<void> {
  try {
    await onOwnThread('verify', present);
    await onOwnThread('continueLog', { present, restored });
  } catch (error) {
    if (hasCode(error, 'damaged-store', 'disk-failure')) await rescue(present, restored);
    else if (!hasCode(error, 'newer-format')) throw error;
  }
}

async function rescue(present: DatabaseFile, restored: DatabaseFile): Promise<void> {
  try {
    await publish(restored.path, async (path) => {
      await onOwnThread('salvage', { broken: present, backup: restored, path });
      await checkCopy({ ...restored, path });
    });
  } catch (error) {
    // Nothing of them can be read, so the backup is all there is.
    if (!hasCode(error, 'damaged-store', 'disk-failure')) throw error;
  }
}
