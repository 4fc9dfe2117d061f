import type { RoomCheck as Check } from '../../../src-main/engine/capture/room-check.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { Notice } from '../../ui/notice.tsx';
import { text } from './text.ts';

export const hasPassed = (check: Check | null) =>
  check?.finding === 'good' || check?.finding === 'somewhat-noisy';

export function RoomFinding({ check }: { check: Check }) {
  const t = useText(text).check;
  const format = useFormat();
  const tone = check.finding === 'good' ? 'good' : hasPassed(check) ? 'warning' : 'danger';
  return (
    <Notice tone={tone}>
      {t.findings[check.finding]} {check.contrast !== null && t.contrast(format.number(check.contrast))}
    </Notice>
  );
}
