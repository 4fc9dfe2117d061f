import { call } from '../api/call.ts';
import { toastProblem } from '../ui/toast-queue.ts';

/** Also leaves the demo. */
export function lock(): void {
  call('vault.lock').catch(toastProblem);
}
