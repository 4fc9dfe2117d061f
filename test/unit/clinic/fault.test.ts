import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeFault } from '../../../src-main/clinic/fault.ts';

test('a fault is described by kind, code and place', () => {
  const error = Object.assign(new RangeError('no such file'), { code: 'ENOENT' });
  expect(describeFault(error)).toMatch(/^RangeError ENOENT at [\w.-]+\.[jt]s:\d+:\d+ </);
});

test('nothing of a message reaches the log, even one that looks like a stack', () => {
  const filler = fc.constantFrom('', ' ', '\n', '\n    at ', '/', '.ts:1:2', '.js:3:4)');
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const message = `${before}MARKER${after}`;
      expect(describeFault(new Error(message)) + describeFault(message)).not.toContain('MARKER');
    }),
  );
});
