import de from '../../assets/protocols/de.json' with { type: 'json' };
import en from '../../assets/protocols/en.json' with { type: 'json' };
import es from '../../assets/protocols/es.json' with { type: 'json' };
import type { Handlers } from '../contract/call.ts';
import type { protocolCalls } from '../contract/protocols.ts';
import { protocolDetails, type Protocol, type ProtocolDetails } from '../contract/records.ts';
import type { Store } from '../store/store.ts';
import type { Clinic } from './clinic.ts';

const SHIPPED: readonly Protocol[] = [en, es, de].map((file) => ({
  ...protocolDetails.parse(file),
  id: file.language,
  shipped: true,
}));

/** The copy that a session keeps. */
export function protocolDetailsOf(store: Store, protocolId: string): ProtocolDetails {
  const { name, language, sentences, emotions } =
    SHIPPED.find(({ id }) => id === protocolId) ?? store.protocols.get(protocolId);
  return { name, language, sentences, emotions };
}

export function protocolHandlers({ store }: Clinic): Handlers<typeof protocolCalls> {
  return {
    'protocols.list': () => [...SHIPPED, ...store.protocols.list()],
    'protocols.create': ({ details }) => store.protocols.add(details),
    'protocols.update': ({ protocolId, details }) => void store.protocols.update(protocolId, details),
    'protocols.delete': ({ protocolId }) => store.protocols.remove(protocolId),
  };
}
