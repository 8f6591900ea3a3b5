import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GAMES } from '../../src/games/index.ts';
import { workspace } from '../support/command.js';
import { hexes, printed } from '../support/kits.js';

const DESIGN = `game: get-the-key
title: Small Keys
rules: { start: corners, columns: 9, rows: 7, key-column: 5, key-rows: [4, 2], hand-size: 2 }
deck: cards/deck.csv
`;
const DECK = 'type,value,count,title\nadvance,12,1,Dash\nshield,2,4';

const rulesOf = (space, args) => JSON.parse(space.run(`simulate --games 1 --players 2 --json ${args}`).stdout).rules;

test('one design changes the map, the cards, the rule sheet, the referee and the simulator', async () => {
  const space = workspace({ 'my/design.yaml': DESIGN, 'my/cards/deck.csv': DECK });
  const read = printed(space, '--design my/design.yaml --cell 20');
  const board = await read('get-the-key/board');
  expect(await hexes(board.pages[0], 20)).toHaveLength(9 * 7);
  expect(board.text).toMatch(/Small Keys.*causeway, column 5/);
  const cards = (await read('get-the-key/cards')).text;
  expect([cards.match(/Dash/g).length, cards.match(/Shield 2/g).length]).toEqual([1, 4]);
  expect((await read('get-the-key/rules')).text).toMatch(/ 5 cards.*key 1 lies on 5,4.*hand of 2 cards.*row 7/);

  const answers = space.answers('referee --design my/design.yaml --players 2', ['66666', 'a7', 'a12', '10,1', '5,4']);
  expect(answers.map(({ code }) => code)).toEqual([undefined, 'card-unavailable', undefined, 'bad-cell', undefined]);
  expect(answers[4].state).toMatchObject({ keys: [[5, 2]], players: [{ hasKey: true }, { cell: [9, 7] }] });
  expect(rulesOf(space, '--design my/design.yaml --rule rows=9')).toMatchObject({ columns: 9, rows: 9 });

  rmSync(space.path('my'), { recursive: true });
  const [undone] = space.answers('resume', ['undo']);
  expect(undone.state).toEqual(answers[2].state);
  expect(space.answers('resume', ['log'])[0].say).toContain('A12 (Dash)');
});

test.each([
  ['JSON', '{\n\t"game": "ub",\n\t"rules": {"spaces": 20.0, "swap": "off"}\n}'],
  ['a byte-order mark and CRLF', '\ufeffgame: ub\r\nrules:\r\n  spaces: 20\r\n  swap: off\r\n'],
  ['UTF-16', Buffer.from('\ufeffgame: ub\nrules: {spaces: 20, swap: off}', 'utf16le')],
  [
    'capitals, quotes and no-break spaces',
    'Game: UpperBound\nRules:\n\u00a0\u00a0Spaces: "20"\n\u00a0\u00a0swap: false',
  ],
])('a design with %s reads like a clean one', (_, data) => {
  expect(rulesOf(workspace({ d: data }), '--design d')).toEqual({
    spaces: 20,
    swap: 'off',
    losers: 'stay',
    'win-steps': 1,
    'exact-steps': 0,
    reroll: 'off',
  });
});

const BOMB = [...'bcdefghi'].map((name, index) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[index]}`)}]`);

test.each([
  ['a key off the map', 'game: gtk\nrules:\n  columns: 9', /^d, line 3: .*off the map.*Set key-column to 9 or less/],
  ['a key on a start row', 'game: gtk\nrules:\n  key-rows: [1, 5]', /^d, line 3: .*start row.*from 2 to 12/],
  ['too few cards', 'game: gtk\n\nrules: {hand-size: 16}', /^d, line 3: .*2 hands of 16 need 32\. Add cards/],
  ['a map past the limit', 'game: gtk\nrules: {rows: 101}', /^d, line 2: .*4 to 100/],
  ['an unknown field', 'game: gtk\ntitel: x', /^d, line 2: .*Did you mean title\?/],
  ['an unknown rule', 'game: gtk\nrules:\n  handsize: 2', /^d, line 3: .*Did you mean hand-size\?/],
  ['a rule at the top', 'game: ub\nspaces: 8', /indent it under rules/],
  ['a deck for UpperBound', 'game: ub\ndeck: x.csv', /has no cards/],
  ['a missing deck', 'game: gtk\ndeck: x.csv', /deck x\.csv: there is no such file/],
  ['no game', 'title: x', /names no game/],
  ['broken YAML', 'game: gtk\nrules: {', /^d, line 2: this is not valid YAML/],
  ['an alias bomb', ['game: gtk', 'a: &a [x, x]', ...BOMB].join('\n'), /aliases/],
  ['endless nesting', `game: ${'['.repeat(100_000)}`, /nested too deeply/],
  ['over 1 MB', 'game: gtk'.padEnd(1_000_001), /1 MB/],
])('a design with %s is refused', (_, data, cause) => {
  expect(workspace({ d: data }).run('odds --design d')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});

test.each(GAMES)('init writes $game.id as it stands, with every rule in the help and the schema', ({ game }) => {
  const space = workspace();
  space.run(`init ${game.id}`);
  const simulate = (args) => space.run(`simulate --games 50 --json ${args}`).stdout;
  // The advice's commands name whichever was given.
  expect(simulate('--design design.yaml').replaceAll('--design design.yaml', game.id)).toBe(simulate(game.id));
  const names = Object.keys(game.rulebook.declarations);
  const schema = JSON.parse(space.read('design.schema.json'));
  expect(Object.keys(schema.properties.rules.properties)).toEqual(names);
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(Object.keys(parse(space.read('design.yaml')))));
  const help = space.run('print --help').stdout;
  for (const name of names)
    expect([space.read('design.yaml'), help]).toEqual(
      [`${name}:`, `${name}=`].map((text) => expect.stringContaining(text)),
    );
});

test('init overwrites nothing, and writes nothing if anything is in the way', () => {
  const space = workspace({ 'deck.csv': 'mine' });
  expect(space.run('init gtk')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('deck.csv already exists'),
  });
  expect(space.read('deck.csv')).toBe('mine');
  expect(() => space.read('design.yaml')).toThrow('ENOENT');
});
