/** A new clinic, from the first run to locking. */
import { PASSPHRASE, launchApp } from '../support/app.ts';
import { addPatient, button, fromPatientMenu } from '../support/steps.ts';

export async function tour(userData: string, cameraOn) {
  await using app = await launchApp({ userData });
  const { page } = app;
  const shoot = cameraOn(app);
  const shootDialog = async (name: string) => {
    await shoot(name);
    await page.keyboard.press('Escape');
  };

  await shoot('welcome');
  await button(app, 'Restore a backup').click();
  await shoot('restore');
  await button(app, /^Back$/).click();
  await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
  await page.getByLabel('Repeat the passphrase').fill(PASSPHRASE);
  await button(app, 'Continue').click();
  await shoot('recovery-key');
  await page.getByText('I have put the recovery key in a safe place').click();
  await button(app, 'Start').click();
  await page.getByRole('navigation').waitFor();
  await shoot('home');

  await button(app, 'Add patient').click();
  await shootDialog('add-patient');
  await addPatient(app, 'Test patient with a rather long double-barrelled name');
  for (const screen of ['progress', 'sessions', 'practice', 'reports', 'import']) {
    await app.menu(screen);
    await shoot(screen);
  }
  for (const [name, item] of Object.entries({
    reference: /reference/,
    'hand-over': /Hand over/,
    erase: /Erase/,
  })) {
    await fromPatientMenu(app, item);
    await shootDialog(name);
  }
  await fromPatientMenu(app, /Erase/);
  await button(app, 'Continue').click();
  await shootDialog('erase-for-good');
  await app.willSaveIn(userData);
  await fromPatientMenu(app, /Hand over/);
  await button(app, 'Save the file').click();
  await button(app, 'Done').waitFor();
  await shootDialog('hand-over-code');
  await app.menu('record');
  await shoot('no-microphone');
  await button(app, 'Cancel').click();
  await page.getByRole('tablist').waitFor();

  for (const screen of ['protocols', 'references', 'help', 'about', 'settings']) {
    await app.menu(screen);
    await shoot(screen);
  }
  await shoot('settings-end', page.getByRole('region', { name: 'Access log' }));
  await button(app, 'Change the passphrase').click();
  await shootDialog('passphrase');
  await button(app, 'Make a new recovery key').click();
  await shootDialog('new-recovery-key');
  await app.menu('protocols');
  await button(app, 'New protocol').click();
  await shootDialog('new-protocol');

  await app.menu('lock');
  await shoot('locked');
  await button(app, 'Forgot the passphrase?').click();
  await shoot('forgotten');
}
