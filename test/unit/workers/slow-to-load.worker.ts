import { setTimeout as sleep } from 'node:timers/promises';

const loading = new BroadcastChannel('loading');
loading.postMessage('begun');
await sleep(100);
loading.postMessage('ended');
loading.close();

export function spin() {
  for (;;);
}
