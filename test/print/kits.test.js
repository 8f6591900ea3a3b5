import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { shapesOfSize, sharedPrint } from '../support/kits.js';
import { coloursSet, inkOn } from '../support/pdf.js';

const GAMES = ['get-the-key', 'upperbound'];

async function kitPages(args) {
  const { read } = sharedPrint(args);
  return (await Promise.all(GAMES.map((game) => read(`${game}/kit`)))).flatMap(({ pages }) => pages);
}

test('print writes each part and kit.pdf, the same bytes each time, and a table of how to print them', () => {
  const space = workspace();
  const { stdout } = space.runProcess('print');
  expect(GAMES.map((game) => readdirSync(space.path('output', game)).join(' '))).toEqual([
    '.printplay board.pdf cards.pdf kit.pdf pieces.pdf rules.pdf',
    '.printplay board.pdf kit.pdf pieces.pdf rules.pdf',
  ]);
  for (const kit of GAMES.map((game) => `${game}/kit`)) {
    expect(space.read(`output/${kit}.pdf`, null).equals(sharedPrint().bytes(kit))).toBe(true);
  }
  expect(stdout).toMatch(/Cells are 13\.5 mm.*--board-sheets 2 gives 18\.2 mm/);
  expect(stdout).toMatch(/kit\.pdf +9 +single-sided[\s\S]*cards\.pdf +4 +double-sided, flip on long edge/);
  space.run('print gtk --only rules,board --out some');
  expect(readdirSync(space.path('some', 'get-the-key'))).toEqual(['.printplay', 'board.pdf', 'rules.pdf']);
});

test.each([
  ['', [210, 297], 6.35],
  ['--paper letter', [215.9, 279.4], 6.35],
  ['--paper a3 --bleed 3', [297, 420], 6.35],
  ['--paper legal --backs fold --cell 24', [215.9, 355.6], 6.35],
  ['--paper 300x230 --margin 15 --card-size bridge', [230, 300], 15],
])('with "%s" every page is %j mm, with no ink in %d mm and no type under 6 pt', async (args, paper, margin) => {
  const pages = await kitPages(args);
  for (const [index, page] of pages.entries()) {
    const { nearestEdge, coverage } = await inkOn(page);
    const label = `page ${index + 1}`;
    expect(
      [page.width, page.height].sort((a, b) => a - b),
      label,
    ).toEqual(paper.map((side) => expect.closeTo(side)));
    expect(nearestEdge, label).toBeGreaterThanOrEqual(margin);
    expect(coverage, label).toBeGreaterThan(0.002);
    expect(Math.min(...page.texts.map(({ points }) => points)), label).toBeGreaterThan(5.99);
  }
  expect(pages.length).toBeGreaterThan(8);
});

test('grey has no colour', () => {
  const hues = (bytes) => coloursSet(bytes).filter(([red, green, blue]) => red !== green || green !== blue);
  expect(hues(sharedPrint('ub --only board --ink color').bytes('upperbound/board')).length).toBeGreaterThan(20);
  for (const game of GAMES) {
    const grey = sharedPrint('--ink gray').bytes(`${game}/kit`);
    expect(coloursSet(grey).length).toBeGreaterThan(20);
    expect(hues(grey)).toEqual([]);
  }
});

test.each(GAMES)('on low ink %s has black text, no tinted ground, and ink under its limit', async (game) => {
  const { pages } = await sharedPrint('--ink low').read(`${game}/kit`);
  const inks = [];
  for (const page of pages) {
    expect(await page.textColours()).toEqual(['#000000']);
    inks.push(await inkOn(page));
    expect(inks.at(-1).blank).toBeGreaterThan(0.75);
  }
  // The quick renderer overstates ink, so the slow one of bench:ink is asked only where that could matter.
  const mean = (shares) => shares.reduce((total, share) => total + share) / shares.length;
  const atMost = mean(inks.map(({ coverage }) => coverage));
  expect(atMost < 0.06 ? atMost : mean(await Promise.all(pages.map((page) => page.darkness(6))))).toBeLessThan(0.06);
});

test.each([
  ['a5', 2],
  ['a5', 3],
  ['letter', 3],
])('on %s for %d players, every sheet of pieces is used past its middle', async (paper, players) => {
  const { read } = sharedPrint(`--only pieces --paper ${paper} --players ${players}`);
  for (const game of GAMES) {
    for (const page of (await read(`${game}/pieces`)).pages) {
      const feet = (await page.shapes()).filter(({ height }) => height > 10).map(({ y, height }) => y + height / 2);
      expect(Math.max(...feet.filter((foot) => foot < page.height))).toBeGreaterThan(0.55 * page.height);
    }
  }
});

test('kit.pdf has its title, language, bookmarks, print settings, and only embedded fonts', async () => {
  const { bytes, read } = sharedPrint();
  const { document } = await read('get-the-key/kit');
  expect((await document.getMetadata()).info).toMatchObject({ Title: 'Get The Key', Language: 'en' });
  const bookmarks = (await document.getOutline()).map(async ({ title, dest }) => [
    title,
    await document.getPageIndex(dest[0]),
  ]);
  expect(Object.fromEntries(await Promise.all(bookmarks))).toEqual({ Rules: 0, Board: 2, Cards: 3, Pieces: 7 });
  expect(await document.getViewerPreferences()).toMatchObject({ PrintScaling: 'None', Duplex: 'Simplex' });
  const source = bytes('get-the-key/kit').toString('latin1');
  expect(source.match(/\/FontFile2/g)).toHaveLength(source.match(/\/Subtype \/Type0/g).length);
  expect(source).not.toMatch(/Helvetica|\/Subtype \/Image/);
});

test('the pieces are all there', async () => {
  const { read } = sharedPrint();
  const { pages, text } = await read('get-the-key/pieces');
  expect(await shapesOfSize(pages[0], 13, 13)).toHaveLength(100);
  expect(text).toMatch(/Red.*Orange.*Home markers.*Keys.* 1 2 3 4 5 6 .*Draw pile/i);
  // Six tracks of 21 cells, each of which takes a token.
  expect(await shapesOfSize(pages[1], 13.1, 13.1)).toHaveLength(126);
  expect(text.match(/Past 19, put another on \+20/g)).toHaveLength(6);
  expect((await read('upperbound/pieces')).text).toMatch(/Red.*Teal.*Grey.*Target.*Lead.*Score sheet/);
});
