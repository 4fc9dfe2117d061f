import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { formatsFor } from '../../../src-renderer/locales/format.ts';
import { regionalTag } from '../../../src-renderer/locales/regional-tag.ts';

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

test.each([
  ['en-GB', 'es-GB'],
  ['es_MX.UTF-8', 'es-MX'],
  ['es-419', 'es-419'],
  ['zh-Hant-TW', 'es-TW'],
  ['en-US@posix', 'es-US'],
  ['c', 'es'],
  ['', 'es'],
])('Spanish on a system that says %j is %s', (system, tag) => {
  expect(regionalTag('es', system)).toBe(tag);
});

test('nothing that a system calls its locale stops dates from being written', () => {
  fc.assert(
    fc.property(fc.string(), (system) =>
      formatsFor(regionalTag('en', system)).day('2027-01-01').includes('2027'),
    ),
  );
});
