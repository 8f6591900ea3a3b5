import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bundleForBrowser } from '../../scripts/browser.js';
import { ROOT, workspace } from '../support/command.js';
import { AGE_LIBRARY } from '../support/old-safari.js';

async function bundled(name, source, options) {
  const space = workspace({ [name]: source });
  await bundleForBrowser(space.path(name), space.path('out'), options);
  return readFileSync(space.path('out'), 'utf8');
}

test.each([
  ['a.js', 'fetch("/", { signal: AbortSignal.timeout(5) })', 'AbortSignal.timeout'],
  ['a.js', 'console.log(/(?<=a)b/)', '(?<='],
  ['a.js', 'console.log(crypto.randomUUID())', 'randomUUID'],
  ['a.css', 'a { height: 100dvh }', 'dvh'],
])('the build refuses %s with %s', async (name, source, named) => {
  await expect(bundled(name, source)).rejects.toThrow(named);
});

test('the polyfills give what the real methods give', async () => {
  const source = `const list = [3, 1, 2];
    globalThis.result = JSON.stringify([list.at(-1), list.at(5), 'abc'.at(-3), list.findLast((n) => n > 2), list.findLast((n) => n > 5),
      list.findLastIndex((n) => n < 2), list.toSorted(), list.toReversed(), list.toSpliced(1), list.toSpliced(1, 1, 8, 9),
      list.with(-1, 7), list, Uint8Array.of(4, 5).at(-1), Object.hasOwn(list, 'length'), Object.hasOwn(list, 'map')]);`;
  expect(() => runInNewContext(AGE_LIBRARY + source)).toThrow('not a function');
  expect(runInNewContext(`${AGE_LIBRARY}${await bundled('a.js', source, { format: 'iife' })};result`)).toBe(
    runInNewContext(source),
  );
});

test('the room and both games run with no Node, on the library that Safari 15 has', async () => {
  const from = (path) => JSON.stringify(join(ROOT, path));
  const source = `import { GAMES } from ${from('src/games/index.ts')};
    import { finished } from ${from('src/core/bots.ts')};
    import { newSave } from ${from('src/referee/saves/file.ts')};
    import { loadPlayable } from ${from('src/web/room/host.ts')};
    import { Room } from ${from('src/web/room/room.ts')};
    globalThis.result = Promise.all(GAMES.map(loadPlayable)).then((games) => {
      const store = { start: (game, setup) => newSave(game, setup, new Date()).playthrough, latest() {}, idOf() {}, originOf() {} };
      const room = new Room({ games, store, defaults: {} });
      return [['gtk', 'order 9 20|5,1|6,1|44223 a1 e|fix 4 66666 a1 e'], ['ub', '46 114 425|undo|redo']].flatMap(([game, lines]) => {
        finished(room.applying(game, { request: { type: 'new', game, players: ['Ada', 'Ben'], rules: {} } }));
        return [...lines.split('|').map((line) => finished(room.applying(line, { line })).ok), room.snapshot().table.screen.prompt];
      });
    });`;
  const parts = {
    name: 'parts',
    setup: (bundler) => bundler.onResolve({ filter: /\/(kit|plain)\/index\.js$/ }, () => ({ external: true })),
  };
  const code = await bundled('a.js', source, { format: 'iife', plugins: [parts] });
  const result = await runInNewContext(`${AGE_LIBRARY}${code};result`, { TextDecoder, TextEncoder });
  expect([...result]).toEqual([true, true, true, true, true, 'Ada to roll', true, true, true, 'Ben rolls the target']);
});
