// The app from a disk, in Chromium with its CPU slowed 4×, at a phone's size. Each phone has a new browser profile.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChrome } from '../test/support/chrome.js';
import { folder, median, printplay, quantile } from './measure.js';
import { builtRelease, RELEASE } from './release.js';

export const SLOWDOWN = 4;
/** Longer than a double tap. */
export const BETWEEN_TAPS_MS = 700;
/** A new browser is busy with its own start for a while, which is no part of the page's. */
export const SETTLE_MS = 3000;
export const FILE = join(folder, 'output/app/index.html');
export const RELEASED_FILE = join(folder, RELEASE, 'app/index.html');

export function makeApps() {
  printplay('app');
  execFileSync(process.execPath, [builtRelease().bin, 'app', '--out', join(folder, RELEASE)]);
}

/** Runs in the page. Each time ends just after the frame that shows the outcome. */
function stopwatch() {
  // Ahead of whatever the page itself has put off until after that frame.
  const now = () => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  const painted = () => new Promise((done) => requestAnimationFrame(() => done(now())));
  const until = (holds) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => holds() && done(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    }).then(painted);
  window.firstScreen = until(() => document.querySelector('.cover .emblem img'));
  window.taps = [];
  window.freezes = [];
  new PerformanceObserver((list) => window.freezes.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  addEventListener(
    'click',
    ({ timeStamp }) => {
      const answered = until(() => !document.querySelector('.page[aria-busy="true"]'));
      window.taps.push(answered.then((time) => time - timeStamp));
    },
    true,
  );
}

export async function slowPhone(name) {
  const settings = { executablePath: findChrome(), viewport: { width: 360, height: 640 }, hasTouch: true };
  const context = await chromium.launchPersistentContext(join(folder, name), settings);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  await page.waitForTimeout(SETTLE_MS);
  await page.addInitScript(stopwatch);
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { context, page, session };
}

export function row(results, name, target) {
  const times = results.flatMap((result) => result[name]);
  return {
    count: times.length,
    'median ms': Math.round(median(times)),
    'p95 ms': Math.round(quantile(times, 0.95)),
    'target ms': target,
  };
}
