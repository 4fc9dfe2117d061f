import { isDeepStrictEqual } from 'node:util';
import { removeUnfinished } from './backups.ts';
import { writeCheckedCopy } from './checked-copy.ts';
import { withConnection } from './connection.ts';
import { copiesIn, type Copy, databaseIn } from './copies.ts';
import { awaitsRewrite, stillStored } from './erasure.ts';
import { publish, withdraw } from './files.ts';
import { type Keys, readKeyring, writeKeyring } from './keys.ts';
import type { Ledger } from './ledger.ts';
import { hasCode } from './problems.ts';
import { onOwnThread } from './upkeep.ts';

/**
 * Brings a folder's copies in line with the records: erased patients leave them, and a former passphrase
 * stops opening them. It can be repeated at any time. False if the folder is out of reach.
 */
export async function reconcile(folder: string, keys: Keys, erased: Ledger['erased']): Promise<boolean> {
  const copies = await copiesIn(folder);
  if (!copies) return false;
  await removeUnfinished(folder);
  for (const copy of copies) {
    const keyring = await readKeyring(copy.path);
    const isAnotherClinics = keyring !== null && keyring.id !== keys.keyring.id;
    if (isAnotherClinics) continue;
    if (keyring && !isDeepStrictEqual(keyring, keys.keyring)) await writeKeyring(copy.path, keys.keyring);
    await eraseFrom(copy, keys, erased);
  }
  return true;
}

async function eraseFrom(copy: Copy, { key }: Keys, erased: Ledger['erased']): Promise<void> {
  const file = databaseIn(copy.path, key);
  try {
    const patientIds = await withConnection(file, (db) => stillStored(db, Object.keys(erased)));
    if (patientIds.length > 0) await onOwnThread('erase', { file, patientIds });
    if (await withConnection(file, awaitsRewrite))
      await publish(file.path, (draft) => writeCheckedCopy(file, draft));
  } catch (error) {
    if (!hasCode(error, 'damaged-store')) throw error;
    // A damaged copy cannot be cleaned, so it goes whole if it may hold someone who was erased since.
    if (Object.values(erased).some((at) => at > copy.madeAt)) await withdraw(copy.path);
  }
}
