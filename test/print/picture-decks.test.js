import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { looksOf, readPdf } from '../support/pdf.js';
import { expectPictures, PICTURE_DECK } from '../support/picture-deck.js';

const KIT = 'output/get-the-key';
const BACKS = readFileSync(new URL('../fixtures/inputs/backs.csv', import.meta.url), 'utf8');
const withBacks = (more) => workspace({ 'design.yaml': 'game: gtk\ndeck: backs.csv', 'backs.csv': BACKS, ...more });

async function pixelsOf(file) {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, ...info };
}

/** Letters for things, the same letter for those that are alike: "aabb". */
const pattern = (things) => things.map((thing) => 'abcdefgh'[[...new Set(things)].indexOf(thing)]).join('');

test.each(['pdf', 'svg', 'png'])('the built command prints each awkward picture rightly in %s', async (format) => {
  const space = workspace(PICTURE_DECK);
  expect(space.runProcess(`print --design design.yaml --format ${format} --dpi 100`).stderr).not.toContain('left out');
  const cards =
    format === 'pdf'
      ? (await readPdf(space.read(`${KIT}/cards.pdf`, null))).pages.map((page) => page.pixels(4))
      : readdirSync(space.path(KIT, 'cards')).map((name) => pixelsOf(space.path(KIT, 'cards', name)));
  expectPictures(await Promise.all(cards));
});

test('a kit without picture files never loads the library for them', () => {
  const spy =
    "process.on('exit', () => console.log('sharp:', Object.keys(require.cache).some((path) => /sharp/.test(path))))";
  const space = withBacks({ 'spy.cjs': spy, ...PICTURE_DECK, 'icons.yaml': 'game: gtk\ndeck: backs.csv' });
  space.settings.env.NODE_OPTIONS = `--require ${JSON.stringify(space.path('spy.cjs'))}`;
  expect(space.runProcess('print --design icons.yaml --only cards --out icons').stdout).toContain('sharp: false');
  expect(space.runProcess('print --design design.yaml').stdout).toContain('sharp: true');
});

test.each(['long-edge', 'first'])('for a print shop, --backs %s pairs each card with its own back', async (backs) => {
  const space = withBacks();
  space.run(`print --design design.yaml --paper card --backs ${backs}`);
  const pages = await looksOf(space.read(`${KIT}/cards.pdf`, null));
  expect(pattern(pages.map(({ picture }) => picture))).toBe('abababcdcdcd');
  expect(pages.slice(0, 2).map(({ text }) => text.includes('A2'))).toEqual([backs !== 'first', backs === 'first']);
});

test('--backs first is only for a print shop', () => {
  const { status, stderr } = workspace().run('print gtk --backs first');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--paper card')]);
});

test.each(['long-edge', 'short-edge', 'fold'])("with --backs %s, a card's own back lies behind it", async (backs) => {
  const flat = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="${fill}"/></svg>`;
  const deck = 'type,value,count,title,back\nadvance,1,1,Inch,red.svg\nadvance,2,5,Mile,blue.svg';
  const space = withBacks({ 'backs.csv': deck, 'red.svg': flat('red'), 'blue.svg': flat('blue') });
  space.run(`print --design design.yaml --only cards --backs ${backs}`);
  const { pages } = await readPdf(space.read(`${KIT}/cards.pdf`, null));
  const { data, width, height } = await pages[backs === 'fold' ? 0 : 1].pixels(1);
  for (const [name, colour] of [
    ['Inch', '255,0,0'],
    ['Mile', '0,0,255'],
  ]) {
    const { x, y } = pages[0].texts.find(({ text }) => text === name).middle;
    const at = (across, down) => String(data.subarray(4 * (Math.round(down) * width + Math.round(across))).slice(0, 3));
    const behind = { 'long-edge': [at(width - x, y)], 'short-edge': [at(x, height - y)] };
    expect(behind[backs] ?? Object.values(behind).flat(), name).toContain(colour);
  }
});

test("image files hold each card's own back, and a tabletop's sheets end with the deck's", async () => {
  const space = withBacks();
  space.run('print --design design.yaml --only cards --format png --dpi 20');
  const names = readdirSync(space.path(KIT, 'backs'));
  expect(names).toEqual(readdirSync(space.path(KIT, 'cards')));
  expect(pattern(names.map((name) => space.read(`${KIT}/backs/${name}`, 'base64')))).toBe('aaabbb');
  const places = async (name) => {
    const { data } = await pixelsOf(
      await sharp(space.path(KIT, name)).resize(4, 2, { fit: 'fill', kernel: 'nearest' }).toBuffer(),
    );
    return Array.from({ length: 8 }, (_, place) => data.subarray(4 * place, 4 * place + 3).join());
  };
  const [fronts, backs] = [await places('deck-sheet.png'), await places('deck-backs.png')];
  expect([fronts[6], fronts[7]]).toEqual(['255,255,255', backs[7]]);
  expect(fronts[7]).not.toBe('255,255,255');
  expect(backs[0]).not.toBe(fronts[0]);

  space.write('backs.csv', BACKS.replace(/,(back|icon:.*)/g, ''));
  space.run('print --design design.yaml --only cards --format png --dpi 20');
  expect(readdirSync(space.path(KIT), { recursive: true }).filter((name) => /backs.*\.png$/.test(name))).toEqual([]);
});

test("The Game Crafter's recipe gives 825 by 1125 pixels", async () => {
  const space = withBacks({ 'backs.csv': 'type,value,count,back\nadvance,1,6,icon:oak' });
  space.run('print --design design.yaml --paper card --card-size poker --bleed 0.125in --format png');
  for (const name of ['cards/A1', 'backs/A1', 'card-back'])
    expect(await sharp(space.path(KIT, `${name}.png`)).metadata()).toMatchObject({
      width: 825,
      height: 1125,
      density: 300,
    });
});

test('--since reprints only the cards whose own back has changed', () => {
  const space = withBacks({
    'new.yaml': 'game: gtk\ndeck: new.csv',
    'new.csv': BACKS.replace('icon:oak', 'icon:acorn'),
  });
  const { stdout } = space.run('print --design new.yaml --since design.yaml');
  expect(stdout).toMatch(/Take out: A2 ×3\.\s+Put in: A2 ×3\./);
  expect(stdout).not.toContain('all of them are new');
});
