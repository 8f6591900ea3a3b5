import { expect, test } from 'vitest';
import released from '../fixtures/app-storage-4481109.json' with { type: 'json' };
import { anotherTab, browserWithProfile, downloaded, startGame, staticHost, writeApp } from '../support/app.js';
import { audit, button, devices, pass, sees, tap } from '../support/browser.js';
import { jsonLines, workspace } from '../support/command.js';

const open = devices();
const linesIn = (space, file) => jsonLines(space.read(file)).flatMap(({ line }) => line ?? []);

async function linesOf(page, space) {
  await tap(page, 'Menu', 'Games', /^This game/);
  const lines = linesIn(space, await downloaded(page, space));
  await tap(page, 'Close');
  return lines;
}

/** Runs in the page. */
async function storedParts() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  return result((await result(indexedDB.open('printplay'))).transaction('parts').objectStore('parts').getAll());
}

test('a browser that is killed straight after an answer has lost nothing', async () => {
  const space = workspace();
  const url = writeApp(space);
  const doomed = await browserWithProfile(space);
  const { processInfo } = await (await doomed.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const before = await anotherTab(doomed, url);
  await startGame(before, 'UpperBound');
  await tap(before, ...'46114');
  await sees(before, 'Blue rolls for 24');
  const closed = doomed.waitForEvent('close');
  for (const { id } of processInfo.filter(({ type }) => type === 'browser')) process.kill(-id, 'SIGKILL');
  await closed;

  const after = await anotherTab(await browserWithProfile(space), url);
  await tap(after, /^UpperBound: Red and Blue/);
  await sees(after, 'Blue rolls for 24');
  expect(await linesOf(after, space)).toHaveLength(2);
});

test('a game that release 4481109 stored opens whole, and plays on', async () => {
  const space = workspace();
  const page = await open(writeApp(space));
  await page.evaluate(async ({ version, stores }) => {
    const settled = (request) => new Promise((resolve) => request.addEventListener('success', resolve));
    await settled(indexedDB.deleteDatabase('printplay'));
    const request = indexedDB.open('printplay', version);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const { key, value } of entries) store.put(value, key);
      }
    };
    await settled(request);
  }, released);
  await page.reload();
  await tap(page, /^UpperBound: Red and Blue/);
  await sees(page, 'Blue rolls for 24');
  // A tab of that release may still be open, and could not read a later format.
  expect(await page.evaluate(storedParts)).toEqual(released.stores.parts.map(({ value }) => value));
  await tap(page, ...'425');
  await page.reload();
  expect((await linesOf(page, space)).map((line) => line.replace(/\D/g, ''))).toEqual(['46', '114', '425']);
});

test('two tabs follow each other, and one that has missed a line overwrites nothing', async () => {
  const space = workspace();
  const url = writeApp(space);
  const first = await open(url);
  await startGame(first, 'UpperBound');
  const second = await anotherTab(first.context(), url);
  await tap(second, /^UpperBound: Red and Blue/, ...'46');
  await sees(first, 'Red rolls for 24');
  await second.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await tap(second, ...'114');
  await pass(first, 60_000);
  await tap(first, ...'666');
  await sees(first, 'This game had gone on in another tab');
  await sees(first, 'Blue rolls for 24');
  const lines = await linesOf(first, space);
  expect(lines.map((line) => line.replace(/\D/g, ''))).toEqual(['46', '114']);

  // Lines that a tab has answered without storing them can't be refused later, so its game parts from the other's.
  await first.evaluate(() => {
    IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
      apply: (...call) => (window.hasRoom ? Reflect.apply(...call) : call[1].transaction.abort()),
    });
  });
  await tap(first, ...'425');
  await sees(first, 'Not saved.');
  await pass(second, 120_000);
  await tap(second, ...'111');
  await first.evaluate(() => Object.assign(window, { hasRoom: true }).hasRoom);
  await tap(first, ...'22');
  await Promise.all([first.reload(), second.reload()]);
  expect([(await linesOf(first, space)).length, (await linesOf(second, space)).length]).toEqual([4, 3]);
});

test('when storage is full it says so, play goes on, and everything is stored once there is room', async () => {
  const space = workspace();
  writeApp(space);
  const { url } = await staticHost(space.path('output/app'), '/');
  const page = await open(url, { serviceWorkers: 'block' });
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  await tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startGame(page, 'UpperBound');
  await tap(page, ...'46114');
  await sees(page, "Not saved. This browser's storage is full.");
  await sees(page, 'Blue rolls for 24');
  await audit(page, 'app-full');
  expect(linesIn(space, await downloaded(page, space))).toHaveLength(2);

  await tools.send('Storage.overrideQuotaForOrigin', { origin });
  await tap(page, ...'425');
  expect(await button(page, 'Download').count()).toBe(0);
  await page.reload();
  expect(await linesOf(page, space)).toHaveLength(3);
});

test('with storage forbidden a game is played, downloaded and shared, and the screen is kept awake', async () => {
  const space = workspace();
  const page = await open(writeApp(space));
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    window.asked = new Set();
    navigator.storage.persist = async () => window.asked.add('persist');
    // As in Safari, it is granted only during a tap.
    navigator.wakeLock.request = async (kind) => (window.event?.type === 'click' ? window.asked.add(kind) : get());
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: files[0] });
  });
  await page.reload();
  await sees(page, 'This browser forbids storage. You can play');
  await startGame(page, 'UpperBound');
  await tap(page, ...'46', 'Menu', 'Games', /^First screen/, /^UpperBound: Red and Blue.*Not saved/);
  const file = await downloaded(page, space);
  expect(linesIn(space, file)).toHaveLength(1);
  await tap(page, 'Menu', 'Games', /^This game/, 'Share');
  expect(await page.evaluate(() => window.shared.text())).toBe(space.read(file));
  expect(await page.evaluate(() => [...window.asked].sort())).toEqual(['persist', 'screen']);
});

test('installed from a sub-path, it plays on without its host, and takes a new version in mid-game', async () => {
  const space = workspace({ 'design.yaml': 'game: gtk\ntitle: Second Draft' });
  writeApp(space);
  const path = '/ada/my%20game/';
  const host = await staticHost(space.path('output/app'), path);
  const context = await browserWithProfile(space);
  const page = await anotherTab(context, host.url);
  await sees(page, 'This app now works offline.');
  const tools = await context.newCDPSession(page);
  expect((await tools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  expect(host.asked.filter((asked) => !asked.startsWith(path))).toEqual([]);
  await host.stop();
  await tools.send('Network.clearBrowserCache');

  await page.goto(`${host.url}index.html?from=home`);
  await startGame(page, 'UpperBound');
  await tap(page, ...'46');
  writeApp(space, '--design design.yaml');
  await staticHost(space.path('output/app'), path, host.port);
  await page.reload();
  await tap(page, ...'11');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await tap(page, '4');
  await sees(page, 'Blue rolls for 24');
  expect(await page.title()).toBe('printplay');
  await tap(page, 'Menu', 'Games', /^First screen/);
  // Closing the sheets goes back in the history, which would cancel a reload begun in the same instant.
  await page.waitForFunction(() => history.state === null);
  await button(page, 'Update').waitFor();
  await Promise.all([page.waitForEvent('load'), tap(page, 'Update')]);
  expect(await page.title()).toBe('Second Draft');
  await tap(page, /^UpperBound: Red and Blue/);
  await sees(page, 'Blue rolls for 24');
});
