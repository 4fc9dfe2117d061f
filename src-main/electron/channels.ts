export const CHANNELS = { call: 'prosodia:call', event: 'prosodia:event', drop: 'prosodia:drop' } as const;
