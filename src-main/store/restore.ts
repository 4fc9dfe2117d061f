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

/** If the present records are damaged, adds all that can still be read of them to the restored database. */
export async function rescueInto(restored: DatabaseFile, present: DatabaseFile): Promise<void> {
  const isDamaged = await onOwnThread('verify', present).then(
    () => false,
    (error: unknown) => hasCode(error, 'damaged-store'),
  );
  if (!isDamaged) return;
  try {
    await publish(restored.path, async (path) => {
      await onOwnThread('salvage', { broken: present, backup: restored, path });
      await checkCopy({ ...restored, path });
    });
  } catch (error) {
    // Nothing of them can be read, so the backup is all there is.
    if (!hasCode(error, 'damaged-store')) throw error;
  }
}
