// Effects and house rules reach every part of a kit.
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { SIGNS } from '../../src/games/get-the-key/cards.ts';
import { EFFECTS } from '../../src/games/get-the-key/effects/table.ts';
import { markedCells } from '../../src/games/get-the-key/kit/board/marks.ts';
import { DRAWINGS } from '../../src/games/get-the-key/kit/drawings.ts';
import { findGame } from '../../src/games/index.ts';
import { getTheKey, rulesFor } from '../../src/index.js';
import { designShelf } from '../../src/node/app/design.ts';
import { planKits } from '../../src/node/commands/run/print-plans.ts';
import { planReprint } from '../../src/node/commands/run/print-since.ts';
import { ROOT, workspace } from '../support/command.js';
import { codeOn, readPdf } from '../support/pdf.js';

const example = (name) => join(ROOT, 'docs/examples', name, 'design.yaml');
const design = (game, rules, more = '') => `game: ${game}\n${more}\nhouse-rules: ${JSON.stringify(rules)}`;
const MUD = { name: 'Mud', at: '6,4', cost: 2 };

/** Prints, and gives what was said and a reader of each part. */
function print(path, flags, files = {}) {
  const space = workspace(files);
  const { stdout, stderr, status } = space.run(['print', '--design', path, '--out', 'o', ...flags.split(' ')]);
  expect(status, stderr).toBe(0);
  return { said: stdout + stderr, read: (part) => readPdf(space.read(`o/${part}.pdf`, null)) };
}

test('Get The Key has its effects on the cards, aids, board and rules, and in its code', async () => {
  const { said, read } = print(example('moonlit-wood'), '--players 2 --backs none --link https://example.org/');
  expect(said).toContain('Cells are 13.5 mm');
  const cards = (await read('get-the-key/cards')).text;
  expect(cards).toMatch(/Then push the leading rival back 3 columns\. A shield can cut/);
  expect(cards).toMatch(/Forty Winks.*A rival of your choice misses their next turn/);
  expect(cards).toMatch(/Catch up:.*Mud: 2 steps to enter/);
  const board = (await read('get-the-key/board')).text;
  expect(board).toMatch(/6,4 ×2.*Spring Stop here: gain 3 energy.*3 keys, however many/);
  const rules = await read('get-the-key/rules');
  expect(rules.text).toMatch(/each of the 3 keys.*Second wind.*Moving.*Fairy ring.*Leading and last.*Moved keys/);
  expect(rules.text).not.toMatch(/one key for each player|keyhole with that key’s number|Where these differ/);
  const link = await codeOn(rules.pages[0]);
  const opened = readLink(link.slice(link.indexOf('#')), { findGame, warn: () => {} }).design;
  expect(rulesFor(getTheKey, opened).houseRules.map(({ name }) => name)).toContain('Fairy ring');
  expect(opened.deck.map(({ does }) => does)).toContain('steal');
});

test('UpperBound has its house rules on every part, and its examples count them', async () => {
  const { read } = print(example('storm-front'), '--players 2');
  expect((await read('upperbound/board')).text).toMatch(/\+3.*−4.*Squall −4/);
  expect((await read('upperbound/pieces')).text).toContain('Tailwind: Each round');
  const { text, pages } = await read('upperbound/rules');
  expect(pages).toHaveLength(2);
  expect(text).toMatch(/Jet stream.*Marked spaces.*Thermal and Tailwind counted too.*Green goes from 2 to 6/);
});

test('a sheet explains only what the design uses, and teaches a push that only a special card has', async () => {
  const files = {
    'd.yaml': design('gtk', [MUD], 'deck: d.csv'),
    'd.csv': 'type,value,count,does\nadvance,3,18,\nspecial,2,2,push 4',
  };
  const { text } = await print('d.yaml', '--only rules', files).read('get-the-key/rules');
  expect(text).toMatch(/Being pushed.*The push of X2 sends Blue from 8,2 to 4,2.*A cost such as/);
  expect(text).not.toMatch(/Leading and last|Missing a turn|Stolen|Moved keys|A mark acts|dearest|hield/);
});

test('a template that leaves house rules out has them added, and one that has them is left alone', async () => {
  const files = {
    'd.yaml': design('gtk', [MUD, { name: 'Tea *time*', text: '# Drink {{tea}}.' }], 'rules: {keys: 2}'),
    't/get-the-key/rules.hbs': '# Mine\n\nRun.\n\n::: note\ngame-icons.net\n:::',
    't/get-the-key/aid.hbs': '{{#each house.all}}\n{{name}} means {{text}}\n\n{{/each}}',
  };
  const { read } = print('d.yaml', '--only rules --only cards --players 2 --backs none --templates t', files);
  expect((await read('get-the-key/rules')).text).toMatch(
    /Run\..*House rules.*2 keys.*Mud: Entering 6,4 takes 2 steps.*Tea \*time\*: # Drink \{\{tea\}\}\..*game-icons/,
  );
  const { text } = await read('get-the-key/cards');
  expect(text).toContain('Mud means 2 steps');
  expect(text).not.toContain('House rules');
});

test.each([
  ['gtk', 'get-the-key', 'cards', (index) => `${2 + (index % 9)},${2 + (index % 7)}`],
  ['ub', 'upperbound', 'pieces', (index) => `${1 + (index % 7)}`],
])('%s prints fifty of the longest house rules whole', async (game, folder, aids, place) => {
  const rules = Array.from({ length: 50 }, (_, index) => ({
    name: `The longest name that a rule has, no. ${index}`,
    at: place(index),
    does: Array(8).fill('steps 1').join('; '),
    text: `${'Tell a tale of the wood. '.repeat(19)}That ends tale ${index}.`,
  }));
  const flags = `--only rules --only board --only ${aids} --players 2`;
  const { said, read } = print('d.yaml', flags, { 'd.yaml': design(game, rules) });
  expect(said).not.toMatch(/shortened/i);
  expect((await read(`${folder}/rules`)).text.match(/That ends tale \d+\./g)).toHaveLength(50);
  expect((await read(`${folder}/${aids}`)).text).toContain('The rule sheet has 49 more rules');
});

test('a cell shows its dearest cost, and rules that look alike are told apart', () => {
  const houseRules = [
    MUD,
    { name: 'Bog', at: '6,4', cost: 3 },
    { name: 'Spring', at: '6,4', does: 'energy 3' },
    { name: 'Well', at: '7,7', does: 'energy 3' },
    { name: 'Toll', at: '8,8', does: 'energy -1 others' },
    { name: 'Lift', at: '8,8', if: 'last', does: 'steps 2' },
  ];
  const cells = [...markedCells(rulesFor(getTheKey, { houseRules }))];
  expect(cells.map(([cell, { signs }]) => `${cell} ${signs.map(({ words }) => words).join(' ')}`)).toEqual([
    '6,4 ×3 +3A',
    '7,7 +3B',
    '8,8 ! +2?',
  ]);
});

test("each effect's drawing is a sign, or is packed and credited", () => {
  const known = [...Object.keys(SIGNS), ...Object.values(DRAWINGS).flat()];
  expect(Object.values(EFFECTS).filter(({ drawing }) => !known.includes(drawing))).toEqual([]);
});

test("an app for a design holds its house rules' icons", async () => {
  const { elements } = await designShelf(example('storm-front'));
  const [, packed] = /design\/drawings\.json"[^>]*>([^<]*)/.exec(elements.join(''));
  expect(Object.keys(JSON.parse(inflateRawSync(Buffer.from(packed, 'base64'))))).toEqual(['wind-slap', 'bullseye']);
});

describe('--since reprints', () => {
  const version = (folder, does, rules) => ({
    [`${folder}/d.yaml`]: design('gtk', rules, 'deck: d.csv'),
    [`${folder}/d.csv`]: `type,value,count,does\nadvance,3,18,\nspecial,2,2,${does}`,
  });
  const WIND = { name: 'Wind', when: 'roll', does: 'steps 1' };

  test.each([
    ["a card's effect", ['energy 3', [MUD]], /Take out: X2 ×2\.\s+Put in: X2 ×2\.\s+Keep the rules, board and pieces/],
    [
      'a cost',
      ['energy 2', [{ ...MUD, cost: 3 }]],
      /Put in: \d aid cards\.\s+Replace the rules \(page 2\) and board\./,
    ],
    ['a rule for a moment', ['energy 2', [MUD, WIND]], /aid cards\.\s+Replace the rules\.\s+Keep the board and pieces/],
  ])('what %s changed', async (_, after, wanted) => {
    const space = workspace({ ...version('v1', 'energy 2', [MUD]), ...version('v2', ...after) });
    const job = await planKits([], { design: space.path('v2/d.yaml'), players: '2' }, () => {});
    expect((await planReprint(job, space.path('v1/d.yaml'), () => {})).told.join('\n')).toMatch(wanted);
  });
});
