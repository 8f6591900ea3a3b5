// The app's first screen against the release's, its kit, and Try it.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findChrome } from '../test/support/chrome.js';
import { folder, median, report } from './measure.js';
import { BETWEEN_TAPS_MS, FILE, makeApps, RELEASED_FILE, row, SETTLE_MS, SLOWDOWN, slowPhone } from './phone.js';
import { RELEASE } from './release.js';

const RUNS = Number(process.argv[2] ?? 3);
/** One opening differs from the next by a fifth. */
const OPENINGS = 7 * RUNS;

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

async function timeFirstScreen(name, file) {
  const { context, page } = await slowPhone(name);
  await page.goto(pathToFileURL(file).href);
  const firstScreen = await page.evaluate(() => window.firstScreen);
  await context.close();
  return { firstScreen };
}

makeApps();
const [runs, released] = [[], []];
for (let run = 0; run < OPENINGS; run++) {
  runs.push(await timeFirstScreen(`profile-${run}`, FILE));
  released.push(await timeFirstScreen(`released-${run}`, RELEASED_FILE));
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
report(`The app, ${(statSync(FILE).size / 1e6).toFixed(2)} MB, with the CPU slowed ${SLOWDOWN}×`, {
  'first screen': row(runs, 'firstScreen', 1500),
  [`first screen of ${RELEASE}`]: row(released, 'firstScreen', 1500),
  "Get The Key's kit": row(kits, 'kit', 10_000),
  'longest task while its sheets are shown': row(kits, 'freeze', 100),
});
const ratios = runs.map(({ firstScreen }, run) => firstScreen / released[run].firstScreen);
console.log(
  `The first screen takes ${median(ratios).toFixed(2)} × as long as the release's, at the median of the pairs.`,
);
report('Try it, with the CPU at full speed', trials);
