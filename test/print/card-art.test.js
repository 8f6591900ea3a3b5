import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { cards } from '../../src/games/get-the-key/kit/cards/index.js';
import { kit } from '../../src/games/get-the-key/kit/index.js';
import { CARD_SIZES, getTheKey, printKit, rulesFor } from '../../src/index.js';
import { nodeHost } from '../../src/node/print/host.js';
import { imagesWithin } from '../../src/print/art/art.js';
import { openStudio } from '../../src/print/studio.js';
import { ROOT } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const FIXTURES = join(ROOT, 'test', 'fixtures');

/** The deck's art, with `words` as the user's words.hbs. */
function drawn(design = {}, { words = {}, templates, images, ...plan } = {}) {
  const host = nodeHost({ templates });
  const userTemplate = (name) => (name in words ? { path: name, text: words[name] } : host.userTemplate(name));
  const studio = openStudio('get-the-key', { ink: 'colour', images, host: { ...host, userTemplate } }, kit);
  return cards(studio, rulesFor(getTheKey, design), { size: CARD_SIZES.standard, bleed: 0, pictures: {}, ...plan });
}

const labelsOf = (art) =>
  art.marks.flatMap((mark) => (mark.kind === 'inset' ? labelsOf(mark.art) : mark.words ? mark : []));
const said = ({ art }) =>
  labelsOf(art)
    .map(({ words }) => words.trim())
    .join(' ');
const deckOf = (...rows) => ({ deck: rows.map((row) => ({ type: 'push', value: 3, count: 6, ...row })) });

async function pagesOf(design, options) {
  const { files } = await printKit(getTheKey, rulesFor(getTheKey, design), options);
  return (await readPdf(files[0].data)).pages;
}

/** The share of pixels that differ clearly. */
function difference(a, b, from = (index) => index) {
  const pixels = range(0, a.length / 4 - 1);
  const differs = (pixel) => [0, 1, 2].some((part) => Math.abs(a[4 * pixel + part] - b[4 * from(pixel) + part]) > 60);
  return pixels.filter(differs).length / pixels.length;
}

test('every front has a picture of its own, and the back is the same upside down', async () => {
  const pages = await pagesOf({}, { oneCardAPage: true });
  const pictures = [];
  for (const page of pages.filter((_, index) => index % 2 === 0)) {
    // The rows from under the cost to above the ribbon.
    const { data, width } = await page.pixels(1.001);
    pictures.push(data.slice(4 * width * 14, 4 * width * 46));
  }
  const closest = Math.min(
    ...pictures.flatMap((one, index) => pictures.slice(0, index).map((other) => difference(one, other))),
  );
  expect([pictures.length, closest > 0.08]).toEqual([30, true]);
  const turned = async (page) => {
    const { data } = await page.pixels(4.0001);
    return difference(data, data, (pixel) => data.length / 4 - 1 - pixel);
  };
  expect(await turned(pages[1])).toBeLessThan(0.01);
  expect(await turned(pages[0])).toBeGreaterThan(0.1);
});

test('a 6 or a 9 is underlined wherever it stands alone', async () => {
  const pages = await pagesOf(
    deckOf({ value: 6, count: 2 }, { value: 7, count: 2 }, { value: 7, type: 'shield', cost: 9, count: 2 }),
    { oneCardAPage: true, backs: 'none' },
  );
  const underlines = async (page) => {
    const lines = (await page.shapes()).filter(({ height }) => height < 0.01);
    const under = (text) => (line) => Math.abs(line.width - text.width) < 0.1 && Math.abs(line.y - text.y) < 2;
    return page.texts.filter((text) => lines.some(under(text))).map(({ text }) => text);
  };
  expect(await Promise.all([0, 2, 4].map((index) => underlines(pages[index])))).toEqual([
    ['6', 'P6', 'P6', '6'],
    [],
    ['9'],
  ]);
});

test('names and flavour differ from card to card, and give way to a designer’s words', () => {
  const lines = drawn().faces.map(({ art }) => labelsOf(art).map(({ words }) => words));
  expect(new Set(lines.map(([name]) => name)).size).toBe(30);
  const [own, plain, special, high] = drawn(
    deckOf(
      { title: 'Gale', cost: 1 },
      { value: 4, text: 'And more.' },
      { type: 'special', value: 2, text: 'Swap.' },
      { value: 99 },
    ),
  ).faces.map(said);
  expect(own).toBe('Gale Push back 3 Push every other player back 3 columns. Stand-in: 3♠ 3 P3 P3 1');
  expect(plain).toBe('Push back 4 Push every other player back 4 columns. And more. Stand-in: 4♠ 4 P4 P4 4');
  expect(special).toBe('Special 2 Swap. 2 X2 X2 2');
  expect(high).toMatch(/^Spring Flood Push back 99 .* 99 P99 P99 99$/);
});

test('a translation gets only the names and flavour that it gives', () => {
  const words = { 'common/words.hbs': 'language: fr', 'get-the-key/words.hbs': 'name-advance-2: Chenille' };
  const [first, second] = drawn({}, { words }).faces.map(said);
  expect(first).toMatch(/^Advance 1 Add 1 step to your move this turn\. Stand-in/);
  expect(second).toMatch(/^Chenille Advance 2 Add 2 steps to your move this turn\. Stand-in/);
});

test('the version is on every front and on no back, and a designer’s pictures go where they are named', async () => {
  const ref = { source: join(FIXTURES, 'pictures', 'quarters.jpg'), where: 'here' };
  const { faces, back, aids } = drawn({}, { version: 'v7b' });
  expect(faces.filter((face) => said(face).includes('v7b'))).toHaveLength(30);
  expect([back, ...aids.map((aid) => aid.back)].map(said).join()).not.toContain('v7b');
  const images = new Map([[ref.source, await nodeHost().picture(ref.source, { width: 40, height: 40 })]]);
  const own = drawn(deckOf({}, { value: 4 }), { images, pictures: { cards: [undefined, ref], back: ref } });
  expect([...own.faces, own.back].map(({ art }) => imagesWithin([art]).length)).toEqual([0, 1, 1]);
});

// The most that 0.1.0 printed on each.
test.each([
  [63, 88, 344, 158],
  [44, 67, 182, 74],
  [35, 50, 94, 52],
  [88, 63, 394, 164],
])('a card of %d×%d still holds a text of %d characters and a title of %d', (width, height, ...lengths) => {
  const long =
    'Whenever another player would take a key, you may reveal this card and move them back towards their own start instead. ';
  const [text, title] = lengths.map((length) => long.repeat(4).slice(0, length).trim());
  const { faces } = drawn(deckOf({ value: 10, title, text }), { size: { width, height }, players: 2 });
  for (const words of [text, title]) expect(said(faces[0])).toContain(words);
  expect(Math.min(...labelsOf(faces[0].art).map(({ size }) => size))).toBeGreaterThanOrEqual(6);
});

test.each([
  [{}, /Each match.*face × 1 face × 2 face × 3.*equals or beats\..*along your row.*column 11/],
  [{ 'match-pay': [2, 3, 5], 'two-pairs': 'higher' }, /The top match.*face × 2 face × 3 face × 5/],
  [{ 'least-steps': 1, 'least-energy': 2, 'free-move': 'equals' }, /at least 2 energy.*die equals, and never under 1/],
  [
    { discard: 'one', rocks: ['6,4'], shield: 'free', push: 'hexes' },
    /round the rocks.*discard one.*its cell.*for free/,
  ],
])('with %j the aid is one card of 9.5 pt', (rules, words) => {
  const { aids } = drawn({ rules }, { players: 2 });
  expect(aids.map(({ id }) => id)).toEqual(['red', 'blue']);
  expect(said(aids[0])).toMatch(words);
  const body = labelsOf(aids[0].art).filter((label) => /[a-z]/.test(label.words));
  expect(Math.min(...body.map(({ size }) => size))).toBe(9.5);
});

test('an aid that needs more room goes on to another card', () => {
  const mini = drawn({}, { size: CARD_SIZES.mini, players: 2 }).aids;
  expect(mini.map(({ id }) => id)).toEqual(['red-1', 'red-2', 'blue-1', 'blue-2']);
  expect(said(mini[1])).toMatch(/^Remember Pushed\?.*With a key: towards column 11/);
});

test('the box names the game, its players, its author and what it holds', async () => {
  const [page] = await pagesOf({}, { only: ['box'] });
  expect(page.text).toMatch(/Get The Key.*for 2 to 6 players.*Anh Duong.*30 cards and the player aids.*For 36 cards/);
  expect(Math.min(...page.texts.map(({ points }) => points))).toBeGreaterThan(5.99);
});
