import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChrome } from './chrome.js';
import { button, enterWith, face } from './controls.js';
import { AGE_LIBRARY } from './old-safari.js';

export { button, cell, face, seen } from './controls.js';

export const PHONE = { width: 360, height: 640 };
/** Its region uses A4, as the command does. */
export const DEVICE = { viewport: PHONE, hasTouch: true, locale: 'en-GB' };
/** Long enough that a tap is plainly a new one. */
const DELIBERATE_MS = 2000;

const clocks = new WeakMap();

/**
 * Starts a browser for a test file, and returns the way to open a device on an address. A device has only what
 * Safari 15 has. Its timers run, but its clock moves only by `pass`, so gaps between taps are exact on a busy machine.
 */
export function devices() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChrome(), args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ ...DEVICE, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(30_000);
    await context.addInitScript(AGE_LIBRARY);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().includes(new URL(url).host) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await pass(page, 0);
    await page.goto(url);
    await page.getByRole('main').waitFor();
    return page;
  };
}

export async function pass(page, ms) {
  clocks.set(page, (clocks.get(page) ?? Date.now()) + ms);
  await page.clock.setFixedTime(clocks.get(page));
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until no tap of this page's is unanswered. */
export function answered(page) {
  return page.locator('.page:not([aria-busy="true"])').waitFor({ state: 'attached' });
}

/** Taps each in turn, at leisure. Each is a button's name, a locator, or a digit, which enters one more of every die. */
export async function tap(page, ...targets) {
  for (const target of targets) {
    const isDie = /^[1-6]$/.test(target);
    const control = isDie ? face(page, target) : target.tap ? target : button(page, target);
    await control.waitFor();
    if (isDie && (await page.locator('.patterns:visible').isVisible())) await tap(page, 'Every die');
    await pass(page, DELIBERATE_MS);
    // A dimmed button can be tapped too.
    await control.tap({ force: true });
    await answered(page);
  }
}

export const enter = enterWith(tap);

export async function middleOf(control) {
  await control.waitFor();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** After `gap`, taps whatever is at a spot. */
export async function tapAt(page, spot, gap) {
  await pass(page, gap);
  await page.touchscreen.tap(...spot);
  await answered(page);
}

/** Taps a button or a locator, and after `gap` whatever is then at that spot. */
export async function tapTwice(page, target, gap) {
  const [x, y] = await middleOf(target.tap ? target : button(page, target));
  await tap(page, target);
  await tapAt(page, [x + 4, y - 3], gap);
}

/** Taps without waiting for any answer. */
export async function tapQuickly(page, names, gap) {
  for (const name of names) {
    await pass(page, gap);
    await (/^[1-6]$/.test(name) ? face(page, name) : button(page, name)).tap();
  }
}

export async function logOf(server) {
  return (await (await server.call('/api/log')).json()).flatMap(({ line }) => line ?? []);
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
