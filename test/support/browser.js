import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const PHONE = { width: 360, height: 740 };

function findChrome() {
  const { CHROME_PATH, PATH = '' } = process.env;
  const candidates = CHROME_PATH
    ? [CHROME_PATH]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = candidates.find(existsSync);
  if (found) return found;
  throw new Error('The browser tests need Chrome or Chromium. Put one on PATH, or set CHROME_PATH to its executable.');
}

/** Starts a browser for a test file, and returns the way to open a device on an address. */
export function devices() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChrome(), args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ viewport: PHONE, hasTouch: true, deviceScaleFactor: 2, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().includes(new URL(url).host) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

export async function tapDice(page, dice) {
  for (const face of dice) await button(page, face).tap();
}

/** Checks a screen in light and dark. With SCREENSHOTS set to a folder, it keeps a picture of each. */
export async function audit(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    expect(violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].target}`)).toEqual([]);
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
    }
  }
  const layout = await page.evaluate(() => ({
    small: [...document.querySelectorAll('button, input, select, summary')]
      .filter((control) => control.checkVisibility())
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML),
    overflows: document.documentElement.scrollWidth > innerWidth,
  }));
  expect(layout).toEqual({ small: [], overflows: false });
}
