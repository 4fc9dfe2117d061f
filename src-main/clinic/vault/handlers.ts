import type { Handlers } from '../../contract/call.ts';
import type { vaultCalls } from '../../contract/vault.ts';
import { backupHandlers } from './backups.ts';
import { custodyHandlers } from './custody.ts';
import { type ClinicHost, Keeper } from './keeper.ts';
import { lockHandlers } from './lock.ts';

export function vaultHandlers(host: ClinicHost): Handlers<typeof vaultCalls> {
  const keeper = new Keeper(host);
  return { ...lockHandlers(keeper), ...backupHandlers(keeper), ...custodyHandlers(keeper) };
}
