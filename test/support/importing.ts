import { type App, expect } from './app.ts';
import { setUp } from './unlock.ts';

/** Goes from the first run to a new patient's import screen, and returns the patient's id. */
export async function openImport(app: App) {
  await setUp(app);
  const details = {
    identifier: 'TEST-1',
    name: 'Test patient',
    birthDate: null,
    language: 'en',
    diagnosis: '',
    onset: null,
    consent: { recording: true, research: false },
    notes: '',
    goals: { neutral: '', happy: '', sad: '', angry: '' },
  };
  const { id } = await app.call('patients.create', { details, role: 'patient' });
  await app.page.getByRole('navigation').getByText('Test patient').click();
  await app.page.getByRole('button', { name: 'Import', exact: true }).first().click();
  await expect(app.page.getByText('Drop recordings or folders here')).toBeVisible();
  return id;
}
