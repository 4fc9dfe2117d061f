import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'test/e2e' },
    { name: 'packages', testDir: 'test/packages' },
  ],
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
