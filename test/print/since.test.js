import { existsSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { planKits } from '../../src/node/commands/run/print-plans.ts';
import { planReprint } from '../../src/node/commands/run/print-since.ts';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const HEADER = 'type,value,count,title,text,cost,image\n';
const DECK = ['advance,7,2,,,,', 'advance,2,2,Hop,,,', 'advance,2,1,Skip,,,', 'push,3,2,,,,fox.svg', 'shield,4,2,,,,'];
const picture = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="${fill}"/></svg>`;

function version(folder, { design = '', deck = (rows) => rows, fox = 'red' } = {}) {
  return {
    [`${folder}/design.yaml`]: `game: gtk\nversion: ${folder}\ndeck: deck.csv\n${design}`,
    [`${folder}/deck.csv`]: HEADER + deck(DECK).join('\n'),
    [`${folder}/fox.svg`]: picture(fox),
  };
}

const edit = (index, row) => ({ deck: (rows) => rows.with(index, row) });

async function told(change, more = { only: ['cards'] }, earlier = 'v1/design.yaml') {
  const space = workspace({ ...version('v1'), ...version('v2', change), 'v2/old.yaml': 'game: gtk\ndeck: deck.csv' });
  const flags = { design: space.path('v2/design.yaml'), ...more };
  const job = await planKits([], flags, () => {});
  const reprint = await planReprint(job, space.path(earlier), () => {});
  return reprint.told.join('\n').replace(/^Since .*\n|^ +|,? \d+ aid cards?/gm, '');
}

test.each([
  ['more copies', edit(0, 'advance,7,5,,,,'), 'Put in: A7 ×3.'],
  ['fewer copies', edit(0, 'advance,7,1,,,,'), 'Take out: A7.\nThere is nothing to print.'],
  ['a cost', edit(4, 'shield,4,2,,,1,'), 'Take out: S4 ×2.\nPut in: S4 ×2.'],
  ['some text', edit(0, 'advance,7,2,,Run!,,'), 'Take out: A7 ×2.\nPut in: A7 ×2.'],
  ['one of two titles', edit(2, 'advance,2,1,Jump,,,'), /^Take out: “A2.*Skip.*”\.\nPut in: “A2.*Jump.*”\.$/],
  ["a picture's bytes", { fox: 'blue' }, 'Take out: P3 ×2.\nPut in: P3 ×2.'],
  ['a rule that reaches a card', { design: 'rules: {shield: free}' }, 'Take out: S4 ×2.\nPut in: S4 ×2.'],
  ['the back', { design: 'images: {back: fox.svg}' }, /all of them are new.\nTake out: A7 ×2, .*S4 ×2/],
  ['the size of the cards', { design: 'print: {card-size: mini}' }, /all of them are new/],
  ['the order of the rows', { deck: (rows) => rows.toReversed() }, /^Nothing has changed/],
])('the cards to change for %s', async (_, change, wanted) => {
  expect(await told(change)).toEqual(wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted);
});

test('a new stamp and another paper are no change, and a rule changes only the parts that it reaches', async () => {
  expect(await told({ design: 'print: {paper: letter}' }, {})).toMatch(/^Nothing has changed/);
  expect(await told({}, { only: ['board', 'pieces', 'rules'], rule: ['start=corners'] })).toBe(
    'Replace the rules and board.\nKeep the pieces.',
  );
});

test('of the rules, only the page that shows a changed cost is printed again', async () => {
  const costing = (cost) => ({ deck: (rows) => [...rows, `special,1,2,Thief,Take a key.,${cost},`] });
  const space = workspace({ ...version('v1', costing(2)), ...version('v2', costing(4)) });
  const { stdout } = space.run('print --design v2/design.yaml --since v1/design.yaml --only rules');
  expect(stdout).toContain('Replace the rules (page 2).');
  const pagesOf = async (name) => (await readPdf(space.read(`output/get-the-key-v2/${name}.pdf`, null))).pages;
  expect((await pagesOf('changes')).map(({ text }) => text)).toEqual([(await pagesOf('rules'))[1].text]);
});

test('a deck that both designs name is pointed out', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await told({}, { only: ['cards'] }, 'v2/old.yaml');
  const warnings = write.mock.calls.join('');
  write.mockRestore();
  expect(warnings).toMatch(/Both designs use .*deck\.csv and .*fox\.svg/);
});

test("the command prints those cards alone as changes.pdf, in the version's folder", async () => {
  const space = workspace({ ...version('v1'), ...version('1.10', edit(0, 'advance,7,2,Leap,,,')) });
  const { stdout } = space.run('print --design 1.10/design.yaml --since v1/design.yaml --only cards,board');
  expect(stdout).toContain('Take out: A7 ×2.');
  expect(readdirSync(space.path('output/get-the-key-1.10'))).toEqual([
    '.printplay',
    'board.pdf',
    'cards.pdf',
    'changes.pdf',
  ]);
  expect(existsSync(space.path('output/get-the-key'))).toBe(false);
  const { pages } = await readPdf(space.read('output/get-the-key-1.10/changes.pdf', null));
  const words = pages[0].texts.map(({ text }) => text).join(' ');
  expect([pages.length, words.match(/leap/gi).length, /hop|skip/i.test(words)]).toEqual([2, 2, false]);
});
