import { z } from 'zod';
import { command, query } from './call.ts';
import { id, protocolDetails, type Protocol } from './records.ts';

/** The language of a shipped protocol, otherwise the id of a stored one. */
export const protocolId = z.union([z.enum(['en', 'es', 'de']), id]);

export const protocolCalls = {
  'protocols.list': query<Protocol[]>()(z.void()),
  'protocols.create': command<Protocol>()(z.strictObject({ details: protocolDetails })),
  'protocols.update': command()(z.strictObject({ protocolId: id, details: protocolDetails })),
  'protocols.delete': command()(z.strictObject({ protocolId: id })),
};
