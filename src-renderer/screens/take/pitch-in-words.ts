import { defined, quantile } from '../../../src-main/engine/signal/statistics.ts';
import type { Track } from '../../../src-main/engine/signal/track.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { text } from './text.ts';

/** A pitch contour for those who cannot see it. */
export function usePitchInWords(): (pitch: Track) => string {
  const t = useText(text);
  const format = useFormat();
  return ({ values }) => {
    const voiced = defined(values);
    const hertz = (share: number) => format.number(quantile(voiced, share));
    return voiced.length === 0 ? t.noPitch : t.pitchRange(hertz(0.05), hertz(0.95));
  };
}
