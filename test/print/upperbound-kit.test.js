import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { longestRounds, usualRounds } from '../../src/games/upperbound/kit/length.ts';
import { PAPERS, printKit, rulesFor, simulate, upperBound } from '../../src/index.js';
import { near, textsIn } from '../support/kits.js';
import { readPdf } from '../support/pdf.js';

async function print(part, design = {}, options = {}) {
  const { files, notes } = await printKit(upperBound, rulesFor(upperBound, design), { only: [part], ...options });
  return { ...(await readPdf(files.find(({ name }) => name === `${part}.pdf`).data)), notes };
}

/** The outer and inner edges of the band. */
async function bandOf(page) {
  const squares = (await page.shapes()).filter(({ width, height }) => near(width, height));
  const [outer] = squares.filter(({ width }) => width < page.width).sort((a, b) => b.width - a.width);
  const inner = squares.find(({ y, width }) => near(y, outer.y) && near(width / outer.width, 136 / 190, 0.01));
  return { outer, inner };
}

const numbersIn = (texts) =>
  texts.filter(({ text }) => /^[\d ]+$/.test(text)).flatMap(({ text }) => text.split(/ +/).map(Number));

test.each([
  [4, 'a4'],
  [7, 'letter'],
  [16, 'a3'],
  [40, 'a5'],
  [100, 'a4'],
])('a track of %i spaces on %s runs counter-clockwise from the bottom left', async (spaces, paper) => {
  const { pages, notes } = await print('board', { rules: { spaces, swap: 'nearest' } }, { paper: PAPERS[paper] });
  const [page] = pages;
  const { outer, inner } = await bandOf(page);
  const middle = textsIn(page, inner);
  const onBand = textsIn(page, outer).filter((text) => !middle.includes(text));
  const angle = ({ x, y }) => (Math.atan2(outer.y - y, x - outer.x) + 2.75 * Math.PI) % (2 * Math.PI);
  expect(numbersIn(onBand.sort((a, b) => angle(a) - angle(b)))).toEqual(range(1, spaces - 1));
  const origin = onBand.find(({ text }) => text === 'Origin');
  expect([origin.x < outer.x, origin.y > outer.y]).toEqual([true, true]);
  const targets = range(1, 6).flatMap((one) => range(1, 6).map((other) => one * other));
  expect(new Set(numbersIn(middle))).toEqual(new Set(targets));
  expect(Math.min(...page.texts.map(({ points }) => points))).toBeGreaterThan(5.99);
  expect(notes.join()).not.toContain('shortened');
  expect(pages).toHaveLength(1);
});

test('6 and 9 are underlined, and the origin has a place for the foot of each of eight pawns', async () => {
  const [page] = (await print('board')).pages;
  const shapes = await page.shapes();
  const underlined = page.texts.filter(({ text, x, y, width }) =>
    shapes.some(
      (line) => /^\d+$/.test(text) && line.height === 0 && near(line.x, x + width / 2, 0.2) && near(line.y, y + 1, 0.8),
    ),
  );
  expect(numbersIn(underlined).sort()).toEqual([6, 6, 9, 9]);
  const { outer } = await bandOf(page);
  const moorings = shapes.filter(
    ({ y, width, height }) => y > outer.y + outer.height / 2 && near(width, 14.6, 0.2) && height > 11.2,
  );
  expect(moorings).toHaveLength(8);
  const [pieces] = (await print('pieces')).pages;
  // A tent's two faces and two tabs, for each pawn and the target marker.
  const tents = (await pieces.shapes()).filter(({ width, height }) => near(width, 14) && near(height, 69.4, 0.3));
  expect(tents).toHaveLength(9);
});

const CHANGED = { 'win-steps': 4, 'exact-steps': 2, reroll: 'one', swap: 'nearest', losers: 'back' };

test.each([
  [
    'board',
    [
      '4 spaces forward',
      '2 more spaces forward',
      'roll it again',
      'with nearest ahead',
      'No other step One space back',
    ],
  ],
  ['pieces', ['Win the round +4', 'exactly +2', 'may reroll one', 'with nearest ahead', 'No other step −1']],
  [
    'rules',
    [
      'Forward 4',
      'Forward 2',
      'one of them again',
      'nearest occupied space',
      'None of these',
      'changes the author’s game',
    ],
  ],
])('every rule reaches the %s', async (part, phrases) => {
  const [usual, changed] = [await print(part), await print(part, { rules: CHANGED }, { paper: PAPERS.letter })];
  expect(phrases.filter((phrase) => !changed.text.includes(phrase))).toEqual([]);
  expect(phrases.filter((phrase) => usual.text.includes(phrase))).toEqual([]);
  expect(changed.pages).toHaveLength(usual.pages.length);
  expect(changed.notes).toEqual([]);
  expect(usual.text + changed.text).not.toMatch(/--|bots|win-steps/);
});

test('on narrow paper the round runs down one column', async () => {
  const lefts = async (paper) => {
    const texts = (await print('rules', {}, { paper })).pages.flatMap((page) => page.texts);
    return new Set(texts.filter(({ text }) => /^(Target|Fly)\.$/.test(text)).map(({ x }) => Math.round(x))).size;
  };
  expect([await lefts(PAPERS.a4), await lefts(PAPERS.a5)]).toEqual([2, 1]);
});

test('the tuned edition is one game, said to be ours and tried by bots, and a version is stamped', async () => {
  const design = { edition: 'tuned', version: 'draft 7' };
  const [rules, board] = [await print('rules', design), await print('board', design)];
  expect(rules.pages).toHaveLength(2);
  expect(rules.text).toMatch(/changes are ours.*tried by bots, not by people/);
  expect(rules.text).toMatch(/Delapouite and Lorc from game-icons\.net.*Limelight.*Jost/);
  for (const { text } of [rules.pages[0], board]) {
    expect(text).toContain('draft 7');
    expect(text).not.toMatch(/swap/i);
  }
});

test.each([
  [{}, undefined, 120, 2],
  [{}, 2, 60, 1],
  [{ spaces: 30 }, undefined, 240, 3],
])('with %j and %s players the score sheet is numbered to %i', async (rules, players, last, sheets) => {
  const { pages, text } = await print('pieces', { rules }, { players });
  const rounds = numbersIn(pages.flatMap(({ texts }) => texts).filter(({ points }) => near(points, 6.5)));
  expect(rounds.sort((a, b) => a - b)).toEqual(range(1, last));
  expect(pages).toHaveLength(sheets);
  expect([text.includes('Grey'), text.includes('Make a copy')]).toEqual([players === undefined, false]);
});

test('the narrowest pawns keep their names, and a game too long for its score sheets says so', async () => {
  const { text, notes } = await print('pieces', { rules: { spaces: 100 } });
  expect(text.match(/Orange/g)).toHaveLength(3);
  expect(text).toContain('Make a copy');
  expect(notes).toEqual([]);
});

test.each([
  [{}, 2],
  [{}, 6],
  [{ spaces: 8, swap: 'nearest', 'exact-steps': 2 }, 5],
  [{ spaces: 30, swap: 'off', 'win-steps': 3, reroll: 'one' }, 3],
])('the length expected of %j for %i is the simulator’s', async (given, players) => {
  const rules = rulesFor(upperBound, { rules: given });
  const { rounds } = await simulate(upperBound, rules, { players, games: 80, seed: 1, workers: 1 });
  expect(Math.abs(usualRounds(rules, players) / rounds.mean - 1)).toBeLessThan(0.25);
  expect(longestRounds(rules, players)).toBeGreaterThanOrEqual(0.9 * rounds.p95);
});

test('a pawn’s foot fits a space of the longest track, and the pilot’s card names blackjack', async () => {
  const { pages, text } = await print('pieces', { rules: { spaces: 100 } }, { players: 2 });
  // A strip's outline, and the folds that have a tab beyond each end.
  const narrow = (await pages[0].shapes()).filter(({ width, height }) => width > 6 && width < 10 && height < 45);
  const [strip, folds] = [...new Set(narrow.map(({ height }) => height.toFixed(1)))].sort((a, b) => b - a);
  expect((strip - folds) / 2).toBeCloseTo(0.9 * 5.6, 0);
  expect(text).toContain('scissors or blackjack');
});
