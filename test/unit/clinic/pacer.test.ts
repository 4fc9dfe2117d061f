import { afterEach, expect, test, vi } from 'vitest';
import { pacer } from '../../../src-main/clinic/pacer.ts';

afterEach(() => vi.restoreAllMocks());

test('other work runs once a turn is used up, and a store that closes then stops the loop', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const closing = new AbortController();
  const pace = pacer(closing.signal);
  setImmediate(() => closing.abort(new Error('Locked')));

  await pace();
  expect(closing.signal.aborted).toBe(false);
  clock.mockReturnValue(1000);
  await expect(pace()).rejects.toThrow('Locked');
});
