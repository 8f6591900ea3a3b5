import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.js';

function shelfOf(html) {
  const items = [...html.matchAll(/data-shelf="([^"]*)"( data-deflated)?>([^<]*)</g)];
  const bytes = (isDeflated, text) => (isDeflated ? inflateRawSync : Buffer.from)(Buffer.from(text, 'base64'));
  return Object.fromEntries(items.map(([, name, isDeflated, text]) => [name, bytes(isDeflated, text)]));
}

test('npm start writes the app beside the kits, and says what it is', () => {
  const space = workspace();
  const flags = ['ub', '--only', 'board', '--out', space.path('there')];
  const { stdout } = spawnSync(process.execPath, ['scripts/start.js', ...flags], { cwd: ROOT, encoding: 'utf8' });
  expect(readdirSync(space.path('there')).sort()).toEqual(['app', 'upperbound']);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/index\.html .* referees and prints Get The Key and UpperBound/);
  const html = space.read('there/app/index.html');
  expect(Buffer.byteLength(html)).toBeLessThan(5e6);
  expect(/Content-Security-Policy" content="([^"]*)"/.exec(html)[1]).toMatch(/^default-src 'none';(?!.*(\*|https?:))/);
  const { icons, start_url } = JSON.parse(space.read('there/app/manifest.webmanifest'));
  for (const file of [start_url, ...icons.map(({ src }) => src)])
    expect(existsSync(space.path('there/app', file)), file).toBe(true);
});

test('a design is packed with what it names, as far as 5 MB allows, and with no path of this computer', () => {
  const small = readFileSync(join(ROOT, 'test/fixtures/pictures/rgb.png'));
  const space = workspace({
    'mine/design.yaml': 'game: gtk\ndeck: cards/deck.csv\nprint: {templates: words}',
    'mine/cards/deck.csv':
      'type,value,count,image\na,1,9,small.png\na,2,9,huge.png\na,3,9,icon:Abacus\na,4,9,icon:abacuss\na,5,9,lost.png',
    'mine/cards/small.png': small,
    'mine/cards/huge.png': Buffer.concat([small, randomBytes(4e6)]),
    'mine/words/get-the-key/rules.hbs': '# Mine',
  });
  const { status, stderr } = space.run(['app', '--design', space.path('mine/design.yaml')]);
  expect(status).toBe(0);
  for (const warning of [/huge.png is left out. The limit for the app is 5 MB/, /no drawing "abacuss"/, /lost.png/])
    expect(stderr.replace(/\s+/g, ' ')).toMatch(warning);
  const html = space.read('output/app/index.html');
  expect(Buffer.byteLength(html)).toBeLessThan(5e6);
  const shelf = shelfOf(html);
  expect(Object.keys(shelf).filter((name) => name.startsWith('design/pictures/'))).toEqual([
    'design/pictures/words/get-the-key/rules.hbs',
    'design/pictures/cards/small.png',
  ]);
  expect(shelf['design/pictures/cards/small.png']).toEqual(small);
  expect(Object.keys(JSON.parse(shelf['design/drawings.json']))).toEqual(['abacus']);
  expect(String(shelf['design/design.json'])).not.toContain(space.path());
});

test('a design with a mistake gets the message that print gives, and nothing is written', () => {
  const space = workspace({ 'design.yaml': 'game: gtk\nrules: {key-column: 40}' });
  const { status, stderr } = space.run('app --design design.yaml');
  expect([status, stderr]).toEqual([1, space.run('print --design design.yaml').stderr]);
  expect(existsSync(space.path('output'))).toBe(false);
});
