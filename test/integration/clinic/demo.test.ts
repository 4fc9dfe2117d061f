import { expect, onTestFinished, test } from 'vitest';
import { openTestClinic } from '../../support/clinic.ts';

test('the demo says that sessions are on their way only until the first has come', async () => {
  const { host, call } = await openTestClinic({ isDemo: true });
  onTestFinished(() => host.close());
  const [{ id: patientId }] = await call('patients.list');
  const progress = () => call('progress.get', { patientId });
  expect(await progress()).toMatchObject({ points: [], isSynthesising: true });

  await expect.poll(async () => (await progress()).points.length, { timeout: 60_000 }).toBe(6);
  for (const { session } of (await progress()).points)
    await call('sessions.delete', { sessionId: session.id });
  expect(await progress()).toMatchObject({ points: [], isSynthesising: false });
});
