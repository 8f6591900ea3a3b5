// The Design screen in Chromium on a laptop's screen: from a change to the frame that shows its card.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { findChrome } from '../test/support/chrome.js';
import { folder, median, printplay, quantile, report } from './measure.js';

const TARGET_MS = 300;
/** So that each change is timed alone. */
const PAUSE_MS = 300;

/** Runs in the page. */
function stopwatch() {
  const shown = () => document.querySelector('.card-shown[aria-busy="false"] img');
  const frame = () => new Promise(requestAnimationFrame);
  async function untilRedrawn({ timeStamp }) {
    const before = shown()?.src;
    while (!shown()?.complete || shown().src === before) await frame();
    await frame();
    return performance.now() - timeStamp;
  }
  window.timeNext = (type) => {
    window.timed = new Promise((done) =>
      addEventListener(type, (event) => done(untilRedrawn(event)), { capture: true, once: true }),
    );
  };
}

printplay('app');
const photograph = join(folder, 'photograph.jpg');
const noise = { type: 'gaussian', mean: 128, sigma: 20 };
const pixels = sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'gray', noise } });
writeFileSync(photograph, await pixels.jpeg().toBuffer());

const browser = await chromium.launch({ executablePath: findChrome() });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(stopwatch);
await page.goto(pathToFileURL(join(folder, 'output/app/index.html')).href);
const button = (name) => page.getByRole('button', { name, exact: true }).first();
const title = (row) => page.locator(`[aria-label="Title, row ${row}"]`);

const system = await browser.newBrowserCDPSession();
/** Of all the browser's processes and threads, which says more than the clock does on a busy machine. */
async function cpuMs() {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

const rows = {};
async function time(name, type, changes) {
  const [times, work] = [[], []];
  for (const change of changes) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate((type) => window.timeNext(type), type);
    const before = await cpuMs();
    await change();
    times.push(await page.evaluate(() => window.timed));
    work.push((await cpuMs()) - before);
  }
  const [middle, most] = [median(times), quantile(times, 0.95)].map(Math.round);
  rows[name] = { count: times.length, 'median ms': middle, 'p95 ms': most, 'median CPU ms': Math.round(median(work)) };
}
const keys = [...'Thief of the woodlands'.replaceAll(' ', '')].map((key) => () => page.keyboard.press(key));
const tenRows = Array.from({ length: 10 }, () => () => page.keyboard.press('ArrowDown'));

await button('Design').click();
await time('the first card', 'click', [() => page.getByText('as its author').first().click()]);
await title(1).click();
await time('another row', 'keydown', tenRows);
await time('a key', 'keydown', keys);
await page.getByLabel('Search the drawings').click();
const drawings = await page.locator('.drawings [title]').all();
await time(
  'a drawing',
  'click',
  drawings.slice(0, 10).map((drawing) => () => drawing.click()),
);
await time('a photograph of 12 megapixels', 'change', [
  () => page.getByLabel('Picture file').setInputFiles(photograph),
]);
await title(11).click();
await time('a key, on that card', 'keydown', keys);
await title(30).click();
await page.evaluate(() => {
  const cards = ['advance', 'push', 'shield'].flatMap((type) =>
    Array.from({ length: 90 }, (_, index) => `${type}\t${index + 10}\t1\tCard ${index}\tSome words for it.`),
  );
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', cards.join('\n'));
  document.activeElement.blur();
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
});
await title(300).click();
await time('a key, in a deck of 300 rows', 'keydown', keys);
await browser.close();
report(`From a change to its card, against a target of ${TARGET_MS} ms`, rows);
