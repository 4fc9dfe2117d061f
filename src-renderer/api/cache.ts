import { QueryClient } from '@tanstack/react-query';

export const cache = new QueryClient({
  defaultOptions: {
    // The main process is always in reach, and says when its data changes.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

// The access log counts this call, so each opening of a patient must make it.
cache.setQueryDefaults(['call', 'patients.get'], { refetchOnMount: 'always' });

/** Reads again what is on screen and forgets the rest, so that no screen opens on an old number. */
export function refresh(): Promise<void> {
  cache.removeQueries({ type: 'inactive' });
  return cache.invalidateQueries({ queryKey: ['call'] });
}
