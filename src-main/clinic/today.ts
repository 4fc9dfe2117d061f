import { getLocalTimeZone, today as todayIn } from '@internationalized/date';

/** The calendar day in the clinic's own time zone, or one that many days before it. */
export function today(daysAgo = 0): string {
  return todayIn(getLocalTimeZone()).subtract({ days: daysAgo }).toString();
}
