import { expect, test } from '../support/app.ts';
import { openDemo } from '../support/unlock.ts';

test('the manual, the credits and the licences are in the app', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await openDemo(app);
  await app.menu('help');
  const picture = page.getByRole('article').getByRole('img').first();
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveCount(1);
    await app.expectAccessible();
  }

  await app.menu('about');
  await expect(page.getByRole('region', { name: 'Healthy speakers' })).toContainText(
    /CREMA-D.*Open Database.*EMO-DB/,
  );
  await page.getByText(/^react \d/).click();
  await expect(page.getByRole('group').filter({ hasText: /^react \d/ })).toContainText(
    'Permission is hereby granted',
  );
  await app.expectAccessible();

  await app.setPreferences('es', 'light');
  await app.menu('help');
  await expect(page.getByRole('heading', { name: 'Guía para logopedas' })).toBeVisible();
});
