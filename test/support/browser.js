import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChrome } from './chrome.js';
import { AGE_LIBRARY } from './old-safari.js';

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

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until no tap of this page's is unanswered. */
export function answered(page) {
  return page.locator('.page:not([aria-busy="true"])').waitFor({ state: 'attached' });
}

/** A face on the dice pad, in a row counted from 0, or else in the row that is due. */
export function face(page, shown, row) {
  return button(
    row === undefined ? page.locator('.faces.next') : page.locator('.faces:visible').nth(row),
    String(shown),
  );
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

/** The taps that enter five dice of Get The Key as a player sees them. */
export function seen(page, dice) {
  const plain = [...dice].slice(0, 4).filter((die) => /\d/.test(die));
  const matched = [...new Set(plain.filter((die, index) => plain.indexOf(die) < index))];
  if (matched.length === 0) return ['No match'];
  const alike = plain.filter((die) => die === matched[0]).length;
  const pattern = matched.length > 1 ? 'Two pairs' : { 3: 'Three alike', 4: 'Four alike' }[alike];
  return [pattern ?? [], [...matched, dice[4]].map((die, row) => face(page, die, row))].flat();
}

const KINDS = { A: 'Advance', P: 'Push back', S: 'Shield', X: 'Special' };

/**
 * Enters a line by the shortest way that the screen offers, and gives the number of taps. `asked` is called while a
 * special card's question is showing.
 */
export async function enter(page, line, asked = () => {}) {
  let taps = 0;
  const touch = (...targets) => tap(page, ...targets).then(() => (taps += targets.length));
  const sending = (sent) => page.locator(`[data-sends="${sent}"]`).first();
  const cell = (sent) => page.locator(`[data-line="${sent}"]`);
  const [word, ...rest] = line.split(' ');
  const isRoll = word === 'roll' || word === 'target';
  if (isRoll) await touch(...(rest.length === 5 ? seen(page, rest) : rest));
  else if (await sending(line).isVisible()) await touch(sending(line));
  else if (word === 'shield') await touch(new RegExp(`^${rest[0]} (now|stays)`), sending(line));
  else if (word === 'end') await touch(/^End turn/, 'End turn anyway');
  else if (word === 'move') await touch(cell(line), sending(line));
  else if (rest[0] === 'end') {
    await touch(cell(`move ${word}`));
    if (await sending(line).isVisible()) await touch(sending(line));
    else await touch(sending(`move ${word}`)).then(async () => (taps += await enter(page, 'end')));
  } else {
    const [card, from, to] = rest;
    const named = button(page, new RegExp(`^${card}( |$)`));
    if (!(await named.isVisible())) await touch(KINDS[card[0]]);
    await touch(named);
    if (card[0] === 'S') await touch(`${card} anyway`);
    if (to) await touch(`Key on ${from}`, cell(line));
    if (card[0] === 'X') await Promise.resolve(asked()).then(() => touch(sending(line)));
  }
  return taps;
}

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
