import { type App, expect } from './app.ts';
import { testDetails } from './clinic.ts';
import { setUp } from './unlock.ts';

/** Goes from the first run to a new patient's import screen, and returns the patient's id. */
export async function openImport(app: App) {
  await setUp(app);
  const { id } = await app.call('patients.create', { details: testDetails(), role: 'patient' });
  await app.page.getByRole('navigation').getByText('Test patient').click();
  await app.page.getByRole('button', { name: 'Import', exact: true }).first().click();
  await expect(app.page.getByText('Drop recordings or folders here')).toBeVisible();
  return id;
}
