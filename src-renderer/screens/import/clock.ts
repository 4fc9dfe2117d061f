import type { Formats } from '../../locales/format.ts';

/** Minutes and seconds, as `12:05` or `12:05.30`. */
export function clock(seconds: number, format: Formats, digits = 0): string {
  const rounded = Number(seconds.toFixed(digits));
  const rest = rounded % 60;
  return `${Math.floor(rounded / 60)}:${rest < 10 ? '0' : ''}${format.number(rest, digits)}`;
}
