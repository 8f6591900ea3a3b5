import { expect, test } from 'vitest';
import { input } from '../formats/readers.js';
import { jsonLines, workspace } from '../support/command.js';

/** Starts a game with the built command, and gives what its save holds. */
function start(name, more = '') {
  const design = `game: gtk\nrules: {hand-size: 1}\ndeck: ${name}\n${more}`;
  const space = workspace({ [name]: input(name), 'design.yaml': design });
  const result = space.runProcess('referee --design design.yaml --players 2 --save game.jsonl', '');
  return { ...result, space, header: result.status === 0 && jsonLines(space.read('game.jsonl'))[0] };
}

const advance = (value, count, more) => ({ type: 'advance', value, count, ...more });
const special = (value, count, more) => ({ type: 'special', value, count, ...more });

test.each([
  ['merged.xlsx', [1, 2, 3, 4].map((value) => advance(value, 4, { text: 'Run' })), /^$/],
  [
    'two-sheets.xlsx',
    [advance(2, 6), { type: 'push', value: 4, count: 3 }],
    /6 cards from sheet "Moves" and 3 cards from sheet "Tricks"/,
  ],
  ['calc.ods', [advance(2, 4), { type: 'shield', value: 3, count: 2 }], /^$/],
  [
    'no-type.csv',
    [
      special(1, 3, { title: 'Tailwind', text: 'Take another roll.', cost: 0 }),
      special(2, 3, { title: 'Pothole', text: 'The leader misses a turn.', cost: 0 }),
    ],
    /2 rows with no value are special cards/,
  ],
  ['main-text.csv', [special(1, 6, { title: 'Tailwind', text: 'Take another roll.' })], /"Main Text" as text/],
  ['backs.csv', [advance(2, 3), special(1, 3)], /back column/],
  [
    'emoji.csv',
    [
      advance(2, 3, { title: 'Sprint', text: 'Gain 2 ⚡ and roll 🎲 again.' }),
      { type: 'shield', value: 3, count: 3, title: 'Fence', text: 'Keep the 🔑.' },
    ],
    /^$/,
  ],
])('%s has its cards', (name, deck, said) => {
  const { header, stderr } = start(name);
  expect(header.deck).toEqual(deck);
  expect(stderr).toMatch(said);
});

test('markup is kept in a save, with its text as typed', () => {
  const { header } = start('markup.csv', 'markup: true');
  expect([header.markup, header.deck[0].text]).toEqual([true, '**Once a turn:** pay 1 :energy: to move *two* more.']);
});

test('a deck in Windows-1252 is refused with both ways out, and the line that is offered reads it', () => {
  const { status, stderr } = start('windows-1252.csv');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/windows-1252\.csv, line 2: .*"CSV UTF-8"/)]);
  expect(start('windows-1252.csv', stderr.trim().split('\n').at(-1)).header.deck[0].title).toBe('Café “Rush”');
});

test('two special cards with one id are refused, with both rows and a free value', () => {
  const { status, stderr } = start('same-id.csv');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/line 4: "Steal".*"Swap".*line 3.*the value 2/)]);
});

test('a save from 0.1.0 with those cards opens whole', () => {
  const space = workspace({ 'game.jsonl': input('same-id.jsonl') });
  const { status, stdout } = space.runProcess('resume game.jsonl', 'log all\n');
  expect([status, stdout]).toEqual([0, expect.stringContaining('X1')]);
  expect(space.read('game.jsonl')).toBe(String(input('same-id.jsonl')));
});
