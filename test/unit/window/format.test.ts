import { afterEach, expect, test, vi } from 'vitest';
import { formatsFor } from '../../../src-renderer/locales/format.ts';

afterEach(() => vi.unstubAllEnvs());

test.each(['Pacific/Kiritimati', 'Europe/Madrid', 'America/Los_Angeles'])(
  'a calendar day stays that day in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(formatsFor('en-GB').day('2027-01-01')).toBe('1 January 2027');
    expect(formatsFor('es-ES').day('2027-12-31')).toBe('31 de diciembre de 2027');
  },
);

test('numbers have a true minus sign, none on zero, and the separator of the language', () => {
  expect(formatsFor('en-GB').number(-1.25, 2)).toBe('−1.25');
  expect(formatsFor('es-ES').number(-1.25, 2)).toBe('−1,25');
  expect(formatsFor('en-GB').number(-0.001, 1)).toBe('0.0');
});
