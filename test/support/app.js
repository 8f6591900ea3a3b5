import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { button, DEVICE, pass, tap } from './browser.js';
import { findChrome } from './chrome.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

/** Runs `app` in a workspace, and gives the page's address on the disk. */
export function writeApp(space, flags = '') {
  const { status, stderr } = space.run(`app ${flags}`.trim());
  expect(status, stderr).toBe(0);
  return pathToFileURL(space.path('output', 'app', 'index.html')).href;
}

/** A static host with a folder under a path, which lets browsers cache for ten minutes, as GitHub Pages does. */
export async function staticHost(folder, path, port = 0) {
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    asked.push(url);
    const file = url.startsWith(path) ? url.slice(path.length) || 'index.html' : 'nothing';
    const data = await readFile(join(folder, file)).catch(() => undefined);
    const headers = { 'Content-Type': TYPES[extname(file)] ?? 'application/json', 'Cache-Control': 'max-age=600' };
    response.writeHead(data ? 200 : 404, headers).end(data);
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}${path}`, port: server.address().port, asked, stop };
}

/** From the first screen. */
export function startGame(page, title) {
  return tap(page, new RegExp(`^${title}.*Play$`), 'Start the game');
}

/** A browser that keeps its storage on disk, as a real one does. */
export async function browserWithProfile(space) {
  const context = await chromium.launchPersistentContext(space.path('profile'), {
    executablePath: findChrome(),
    ...DEVICE,
  });
  onTestFinished(() => context.close());
  return context;
}

/** Drops files or folders of the workspace on the page, as a file manager does. */
export async function drop(page, space, ...names) {
  // Chromium throws away a drop on a page that it has not painted yet.
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: names.map((name) => space.path(name)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 180, y: 300, data });
}

export function designSelect(page) {
  return page.getByRole('combobox', { name: /^Design/ });
}

/** The name of the design that the screen shows. */
export function shownDesign(page) {
  return designSelect(page).locator('option:checked').textContent();
}

/** Another tab of the same browser. */
export async function anotherTab(context, url) {
  const page = await context.newPage();
  await pass(page, 0);
  await page.goto(url);
  await page.getByRole('main').waitFor();
  return page;
}

/** Taps a button, and gives the path in the workspace of the file that it downloads. */
export async function downloaded(page, space, name = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, button(page, name))]);
  await download.saveAs(space.path(download.suggestedFilename()));
  return download.suggestedFilename();
}

export function openSaves(page, ...files) {
  return page.getByLabel('Saved game file').last().setInputFiles(files);
}
