import { useQuery } from '@tanstack/react-query';
import type { Span } from '../../../src-main/engine/signal/sound.ts';
import { call } from '../../api/call.ts';

/**
 * A take's screen is drawn without waiting for this, as the audio has to be analysed first. Audio never
 * changes, so it is read again only when `trim` does.
 */
export function useSignal({ id: takeId, trim }: { id: string; trim?: Span | null }, whole = false) {
  return useQuery({
    queryKey: ['signal', takeId, whole, trim],
    queryFn: () => call('takes.signal', { takeId, whole }),
    gcTime: 0,
  });
}
