import type { ClinicSettings } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { toastProblem } from '../../ui/toast-queue.ts';

export function saveSettings(changes: Partial<ClinicSettings>): void {
  call('settings.update', changes).catch(toastProblem);
}
