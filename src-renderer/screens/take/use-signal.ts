import { useQuery } from '@tanstack/react-query';
import { queryFor } from '../../api/hooks.ts';

/** The take's screen is drawn without waiting for this, as the audio has to be analysed first. */
export function useSignal(takeId: string, whole = false) {
  return useQuery(queryFor('takes.signal', { takeId, whole }));
}
