import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import sharp from 'sharp';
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
  // Safari before 15.5 judges a worker by child-src.
  expect(html).toContain("worker-src 'self' blob:; child-src 'self' blob:; frame-src 'none';");
  const { icons, start_url } = JSON.parse(space.read('there/app/manifest.webmanifest'));
  for (const file of [start_url, ...icons.map(({ src }) => src)])
    expect(existsSync(space.path('there/app', file)), file).toBe(true);
});

test('a design is packed with what it names, if that fits 5 MB, and with no path of this computer', async () => {
  const small = readFileSync(join(ROOT, 'test/fixtures/pictures/rgb.png'));
  const space = workspace({
    'mine/design.yaml': 'game: gtk\ndeck: cards/deck.csv\nprint: {templates: words, card-size: tarot}',
    'mine/cards/deck.csv':
      'type,value,count,image\na,1,9,small.png\na,2,9,huge.png\na,3,9,icon:Abacus\na,4,9,icon:abacuss\na,5,9,lost.png',
    'mine/cards/small.png': small,
    'mine/cards/huge.png': await sharp(randomBytes(16e6), { raw: { width: 4000, height: 1000, channels: 4 } })
      .png()
      .toBuffer(),
    'mine/words/get-the-key/rules.hbs': '# Mine',
  });
  const app = () => space.run(['app', '--design', space.path('mine/design.yaml')]);
  expect(app()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/limit for the app is 5 MB.*largest: \S*huge\.png/s),
  });
  expect(existsSync(space.path('output'))).toBe(false);
  space.write('mine/cards/deck.csv', space.read('mine/cards/deck.csv').replace('huge.png', ''));
  const { status, stderr } = app();
  expect(status).toBe(0);
  for (const warning of [/no drawing "abacuss"/, /lost.png/]) expect(stderr.replace(/\s+/g, ' ')).toMatch(warning);
  const html = space.read('output/app/index.html');
  expect(Buffer.byteLength(html)).toBeLessThan(5e6);
  const shelf = shelfOf(html);
  expect(Object.keys(shelf).filter((name) => name.startsWith('design/pictures/'))).toEqual([
    'design/pictures/templates/get-the-key/rules.hbs',
    'design/pictures/picture-1.png',
  ]);
  expect(await sharp(shelf['design/pictures/picture-1.png']).raw().toBuffer()).toEqual(
    await sharp(small).raw().toBuffer(),
  );
  expect(Object.keys(JSON.parse(shelf['design/drawings.json']))).toEqual(['abacus']);
  expect(String(shelf['design/design.json'])).not.toContain(space.path());
});

test("nothing private of the designer's is in the app or the kit", () => {
  const space = workspace({
    'secret-folder/secret-design.yaml': `# secret note
game: gtk # secret
deck: ../secret-decks/secret.csv
images: {cover: secret.jpg, back: secret-lost.png}
print: {templates: secret-words, font: secret.ttf, out: secret-out, players: "secret Ann, secret Ben", paper: letter}`,
    'secret-decks/secret.csv':
      'type,value,count,image,back,notes\na,1,9,secret.svg,../secret-folder/secret.jpg,secret\na,2,9,,,',
    'secret-decks/secret.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- secret --><circle r="5"/></svg>',
    'secret-folder/secret.jpg': readFileSync(join(ROOT, 'test/fixtures/inputs/pictures/located.jpg')),
    'secret-folder/secret.ttf': readFileSync(join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf')),
    'secret-folder/secret-words/get-the-key/rules.hbs':
      '{{! secret }}\n# Mine\n{{~!-- a }} secret --}}\n\n<!-- secret -->\n\nWords',
  });
  for (const command of ['app', 'print'])
    expect(
      space.runProcess([command, '--design', space.path('secret-folder/secret-design.yaml'), '--out', 'out']).status,
    ).toBe(0);
  const shelf = shelfOf(space.read('out/app/index.html'));
  const own = Object.entries(shelf).filter(([name]) => name.startsWith('design/'));
  expect(own.filter(([name]) => /picture-\d/.test(name))).toHaveLength(2);
  expect(JSON.parse(shelf['design/design.json']).print.map(({ text }) => text)).toEqual([
    'letter',
    '2',
    'templates',
    'font',
  ]);
  expect(String(shelf['design/pictures/templates/get-the-key/rules.hbs'])).toMatch(/# Mine.*Words/s);
  for (const [name, bytes] of [...own, ['kit.pdf', space.read('out/get-the-key/kit.pdf', null)]])
    expect(
      /secret|printplay-\w{6}\/|Exif|Photoshop|ICC_PROFILE|PRIVATE-/.exec(name + bytes.toString('latin1'))?.[0],
      name,
    ).toBeUndefined();
});

test('a design with a mistake gets the message that print gives, and nothing is written', () => {
  const space = workspace({ 'design.yaml': 'game: gtk\nrules: {key-column: 40}' });
  const { status, stderr } = space.run('app --design design.yaml');
  expect([status, stderr]).toEqual([1, space.run('print --design design.yaml').stderr]);
  expect(existsSync(space.path('output'))).toBe(false);
});

test('pictures take the room of the emoji font, unless the design has emoji', async () => {
  const noise = await sharp(randomBytes(81e4), { raw: { width: 450, height: 450, channels: 4 } })
    .png()
    .toBuffer();
  const design = (title) => `game: gtk\ntitle: ${title}\nimages: {cover: noise.png}`;
  const space = workspace({ 'noise.png': noise, 'plain.yaml': design('Fox'), 'emoji.yaml': design('Fox 🦊') });
  expect(space.run('app --design plain.yaml').stdout.replace(/\s+/g, ' ')).toContain('can’t print emoji');
  expect(space.read('output/app/index.html')).not.toMatch(/data-shelf="fonts\/noto-emoji[^"]*ttf/);
  expect(space.run('app --design emoji.yaml').stderr).toContain('limit for the app is 5 MB');
});
