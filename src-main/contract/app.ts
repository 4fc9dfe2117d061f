import { z } from 'zod';
import { command, query } from './call.ts';
import { locale } from './records.ts';

/** Kept outside the store, since they apply before it is unlocked. */
export const preferences = z.strictObject({
  locale,
  theme: z.enum(['system', 'light', 'dark']),
  hideOtherPatients: z.boolean(),
});
export type Preferences = z.infer<typeof preferences>;

export interface AppInfo {
  readonly version: string;
  readonly preferences: Preferences;
  /** The system's format for dates and numbers, such as `es-MX`. */
  readonly region: string;
}

export const appCalls = {
  'app.info': query<AppInfo>()(z.void()),
  'app.setPreferences': command()(preferences.partial()),
};
