// The app from a disk, in Chromium with its CPU slowed 4×, at a phone's size. Each run has a new browser profile.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findChrome } from '../test/support/chrome.js';
import { folder, median, printplay, quantile, report } from './measure.js';
import { builtRelease, RELEASE } from './release.js';

const RUNS = Number(process.argv[2] ?? 5);
const SLOWDOWN = 4;
/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 700;
/** A new browser is busy with its own start for a while, which is no part of the page's. */
const SETTLE_MS = 3000;
const FILE = join(folder, 'output/app/index.html');

/** Runs in the page. Each time ends just after the frame that shows the outcome. */
function stopwatch() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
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

/** Chromium slows only the page's own thread, so the worker's time is taken from a trace and multiplied. */
async function timeKit(name) {
  const { context, page } = await slowPhone(name);
  await page.goto(pathToFileURL(FILE).href);
  await page.getByRole('region', { name: 'Get The Key' }).getByRole('button', { name: 'Print' }).tap();
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  await context.browser().startTracing(page, { categories: ['toplevel'] });
  const start = performance.now();
  await page.getByRole('button', { name: 'Make the kit' }).tap();
  await page.getByRole('button', { name: /^Download .*kit/ }).waitFor();
  const elapsed = performance.now() - start;
  const { traceEvents } = JSON.parse(await context.browser().stopTracing());
  await page.evaluate(() => window.freezes.splice(0).length);
  for (const sheet of await page.locator('.leaf').all()) {
    await sheet.scrollIntoViewIfNeeded();
    await sheet.locator('img').waitFor();
  }
  // A browser reports no task of less than 50 ms.
  const freeze = await page.evaluate(() => Math.max(0, ...window.freezes));
  await context.close();
  return { kit: elapsed + (SLOWDOWN - 1) * workersTime(traceEvents), freeze };
}

/** The CPU time of the page's workers in a trace, in milliseconds. */
function workersTime(events) {
  const workers = events.filter(({ args }) => args?.name === 'DedicatedWorker thread').map(({ tid }) => tid);
  const tasks = events.filter(({ tid, name }) => workers.includes(tid) && name === 'ThreadControllerImpl::RunTask');
  if (tasks.length === 0) throw new Error("The trace has none of the worker's tasks.");
  return tasks.reduce((total, { tdur = 0 }) => total + tdur, 0) / 1000;
}

/** From the tap on Try it, with a worker that has yet to start, to the findings of 1,000 games. It is for a laptop, so nothing is slowed. */
async function timeTrial(name, edition) {
  const context = await chromium.launchPersistentContext(join(folder, name), { executablePath: findChrome() });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  await page.goto(pathToFileURL(FILE).href);
  await page.getByRole('button', { name: 'Design', exact: true }).first().click();
  await page.getByRole('button', { name: edition }).click();
  await page.waitForTimeout(SETTLE_MS);
  await context.browser().startTracing(page, { categories: ['toplevel'] });
  const start = performance.now();
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.getByText('Bots played 1,000 games').waitFor();
  const trial = performance.now() - start;
  const { traceEvents } = JSON.parse(await context.browser().stopTracing());
  await context.close();
  return { trial, working: workersTime(traceEvents) };
}

async function slowPhone(name) {
  const settings = { executablePath: findChrome(), viewport: { width: 360, height: 640 }, hasTouch: true };
  const context = await chromium.launchPersistentContext(join(folder, name), settings);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  await page.waitForTimeout(SETTLE_MS);
  await page.addInitScript(stopwatch);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { context, page };
}

async function measure(name) {
  const { context, page } = await slowPhone(name);
  const within = (name) => (/^\d$/.test(name) ? page.locator('.faces.next') : page);
  const button = (name) => within(name).getByRole('button', { name, exact: typeof name === 'string' });
  async function tap(...names) {
    for (const name of names) {
      await button(name).first().tap();
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
  }

  await page.goto(pathToFileURL(FILE).href);
  const firstScreen = await page.evaluate(() => window.firstScreen);
  await tap(/^Get The Key/);
  await page.getByLabel(/start/i).first().selectOption('corners');
  await tap('Start the game');
  await page.locator('.board image[href^="blob:"]').waitFor();
  const start = await page.evaluate(() => window.taps.splice(0).at(-1));
  for (let turn = 0; turn < 3; turn++) {
    await tap('Two pairs', ...'421', `A${turn + 1}`, /^Towards key/, 'No match', 'End turn');
  }
  const taps = await page.evaluate(() => Promise.all(window.taps));
  await context.close();
  return { firstScreen, start, taps };
}

async function timeFirstScreen(name, file) {
  const { context, page } = await slowPhone(name);
  await page.goto(pathToFileURL(file).href);
  const firstScreen = await page.evaluate(() => window.firstScreen);
  await context.close();
  return { firstScreen };
}

printplay('app');
execFileSync(process.execPath, [builtRelease().bin, 'app', '--out', join(folder, RELEASE)]);
const [runs, released] = [[], []];
for (let run = 0; run < RUNS; run++) {
  runs.push(await measure(`profile-${run}`));
  released.push(await timeFirstScreen(`released-${run}`, join(folder, RELEASE, 'app/index.html')));
}
const kits = [];
for (let run = 0; run < RUNS; run++) kits.push(await timeKit(`kit-${run}`));
const TRIED = { 'Get The Key, balanced': /^Get The Key, balanced/, UpperBound: /^UpperBound the game as/ };
const trials = {};
for (const [title, edition] of Object.entries(TRIED)) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeTrial(`trial-${title}-${run}`, edition));
  trials[`Try it: ${title}`] = row(times, 'trial', 3000);
  trials[`its worker's CPU time: ${title}`] = row(times, 'working', 3000);
}
function row(results, name, target) {
  const times = results.flatMap((result) => result[name]);
  return {
    count: times.length,
    'median ms': Math.round(median(times)),
    'p95 ms': Math.round(quantile(times, 0.95)),
    'target ms': target,
  };
}
report(`The app, ${(statSync(FILE).size / 1e6).toFixed(2)} MB, with the CPU slowed ${SLOWDOWN}×`, {
  'first screen': row(runs, 'firstScreen', 1500),
  [`first screen of ${RELEASE}`]: row(released, 'firstScreen', 1500),
  tap: row(runs, 'taps', 100),
  'a new game, on the screen': row(runs, 'start', 200),
  "Get The Key's kit": row(kits, 'kit', 10_000),
  'longest task while its sheets are shown': row(kits, 'freeze', 100),
});
report('Try it, with the CPU at full speed', trials);
