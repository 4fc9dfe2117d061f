import type { Take, TakeLabel } from '../../../src-main/contract/records.ts';
import { call } from '../../api/call.ts';
import { common } from '../../locales/common.ts';
import { useText } from '../../locales/use-text.ts';
import { toast, toastProblem } from '../../ui/toast-queue.ts';
import { text } from './text.ts';

/** Changes a take's label, and offers to change it back. */
export function useRelabel({ id: takeId, emotion, sentence, trim, exclusion }: Take) {
  const t = useText(text);
  const label = useText(common).undo;
  const undo = () => void call('takes.undo', { takeId }).then(() => toast(t.undone), toastProblem);
  const relabel = async (change: Partial<TakeLabel>) => {
    await call('takes.relabel', { takeId, label: { emotion, sentence, trim, exclusion, ...change } });
    toast(t.changed, { label, run: undo });
  };
  return { relabel, undo };
}
