import type { Locator } from '@playwright/test';
import { type App, expect } from './app.ts';

const MOST_STOPS = 120;

/** Reaches a control with the Tab key alone, sees that its focus shows, and presses a key on it. */
export async function pressOn(control: Locator, key = 'Enter') {
  await control.waitFor();
  const { keyboard } = control.page();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let stops = 0; stops < MOST_STOPS && !(await hasFocus()); stops++) {
    const isAhead = await control.evaluate(
      (element) => document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
  }
  await expect(control).toBeFocused();
  const isOutlined = await control.evaluate((element) => {
    // A hidden input shows its focus on what stands for it.
    const shown = element.closest('[data-focus-visible]:not([data-orientation])') ?? element;
    return [shown, ...shown.children].some((part) =>
      [null, '::after'].some((pseudo) => getComputedStyle(part, pseudo).outlineStyle !== 'none'),
    );
  });
  expect(isOutlined, 'the focus is visible').toBe(true);
  await keyboard.press(key);
}

/** Checks the screen in English on light, then in Spanish on dark, and leaves it as it was. */
export async function expectAccessibleThroughout(app: App) {
  await app.expectAccessible();
  await app.setPreferences('es', 'dark');
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'es');
  await app.expectAccessible();
  await app.setPreferences('en', 'light');
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'en');
}
