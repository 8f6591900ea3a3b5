import { expect, test } from 'vitest';
import { anotherTab, downloaded, openSaves, writeApp } from '../support/app.js';
import { audit, devices, pass, sees, tap } from '../support/browser.js';
import { jsonLines, workspace } from '../support/command.js';

const open = devices();

/** Makes a save that ends in the middle of the bots' turns, and gives the lines of the game played on to Ada's turn. */
function cutOff(space) {
  const table = 'referee gtk --players Ada --bots planner,planner --rule start=corners --seed 2 --save whole.jsonl';
  space.answers(table, ['xxxxx', 'end']);
  const rows = space.read('whole.jsonl').trim().split('\n');
  space.write('cut.jsonl', `${rows.slice(0, 5).join('\n')}\n`);
  return rows.flatMap((row) => JSON.parse(row).line ?? []);
}

async function storedLines(page) {
  const text = await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('printplay'));
    return (await result(database.transaction('parts').objectStore('parts').getAll())).join('');
  });
  return jsonLines(text).flatMap(({ line }) => line ?? []);
}

test('two tabs that open a game in the middle of the bots’ turns play each line once', async () => {
  const space = workspace();
  const lines = cutOff(space);
  const url = writeApp(space);
  const first = await open(url);
  // Storage takes the file, and then nothing more until both tabs are at the game.
  await first.evaluate(() => {
    IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
      apply(put, store, [value, key]) {
        if (Array.isArray(key) && key[1] > 0) store.transaction.abort();
        return put.call(store, value, key);
      },
    });
  });
  await openSaves(first, space.path('cut.jsonl'));
  await sees(first, 'Until it is over, the download has no hands.');
  await audit(first, 'app-full-dealt');
  expect(await storedLines(first)).toEqual(lines.slice(0, 4));
  const kept = await first.evaluate(() => sessionStorage.getItem('game'));
  const context = first.context();
  const tabs = [await anotherTab(context, url), await anotherTab(context, url)];
  await first.close();
  for (const tab of tabs) await tab.evaluate((game) => sessionStorage.setItem('game', game), kept);
  await Promise.all(tabs.map((tab) => tab.reload()));
  // The bots' turns are told by the clock, which stands still here.
  const isTold = (tab) => pass(tab, 60_000).then(() => tab.getByText('Ada to roll').first().isVisible());
  for (const tab of tabs) await expect.poll(() => isTold(tab), { timeout: 30_000 }).toBe(true);
  expect(await storedLines(tabs[0])).toEqual(lines);
});

test('a game with dealt hands downloads without them, and that file leads back to the whole game', async () => {
  const space = workspace();
  const lines = cutOff(space);
  const page = await open(writeApp(space));
  await openSaves(page, space.path('whole.jsonl'));
  await tap(page, 'Menu', 'Games', /^This game/);
  await sees(page, 'no hands until the game is over');
  await audit(page, 'app-download-dealt');
  const file = await downloaded(page, space);
  expect(space.read(file)).not.toMatch(/seed|"draw"/);
  expect(space.answers(`resume ${file}`, ['status'])[0].state).toMatchObject({ turn: 'Ada', round: 2 });
  await tap(page, 'Close', 'Menu', 'Games');
  await openSaves(page, space.path(file));
  await sees(page, 'is here already, with its hands');
  expect(await storedLines(page)).toEqual(lines);
});
