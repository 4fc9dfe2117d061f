import type { Handlers } from '../../contract/call.ts';
import type { vaultCalls } from '../../contract/vault.ts';
import type { Host } from '../host.ts';

export function vaultHandlers(_host: Host): Handlers<typeof vaultCalls> {
  return {};
}
