import { expect, test } from 'vitest';
import { resolveRules } from '../../src/core/design/rules.js';
import { getTheKey } from '../../src/games/get-the-key/game.js';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const card = ({ deck }, type, value) => deck.find((row) => row.type === type && row.value === value);
const adjusted = (rules) => resolveRules(getTheKey, { edition: 'balanced', rules });

test('a card’s cost and count, and a house rule, are set like rules', () => {
  const { value } = adjusted({ 'Cost.p10': '4', 'count.S1': '0', 'count.A12': '2', 'house.catch-up': 'off' });
  expect(card(value, 'push', 10)).toMatchObject({ cost: 4, count: 1 });
  expect(card(value, 'shield', 1)).toBeUndefined();
  expect(card(value, 'advance', 12)).toEqual({ type: 'advance', value: 12, count: 2 });
  expect(value.houseRules).toBeUndefined();
});

test.each([
  [{ 'cost.P11': '4' }, 'The deck has no card "P11"'],
  [{ 'cost.P10': 'dear' }, 'The rule cost.P10 must be'],
  [{ 'house.Cach up': 'off' }, 'Did you mean Catch up?'],
  [{ 'house.Catch up': 'maybe' }, 'on or off'],
])('%j is refused', (rules, why) => {
  expect(adjusted(rules).error.message).toContain(why);
});

test('--compare sets them side by side', () => {
  const args = 'simulate gtk --edition balanced --compare cost.P10=10,2 --compare house.catch-up=on,off --games 40';
  const { runs, differences } = JSON.parse(workspace().run(`${args} --workers 1 --json`).stdout);
  expect(new Set(runs.map(({ moves }) => moves)).size).toBe(4);
  expect(differences.rules.at(-1).lines.join()).toMatch(/Catch up.*push 10|push 10.*Catch up/);
});

test('tune writes what it varied as a deck and house rules', () => {
  const space = workspace();
  const varied = '--rule house.catch-up=off --rule count.S1=0 --vary cost.P10=3,4';
  space.run(`tune gtk --edition balanced ${varied} --games 20 --workers 1 --out best`);
  expect(space.read('best/deck.csv')).toMatch(/^push,10,1,,,[34]/m);
  expect(space.read('best/deck.csv')).not.toMatch(/^shield,1,/m);
  const again = space.run('simulate --design best/design.yaml --games 5 --json');
  expect([again.status, again.stdout.includes('Catch up')]).toEqual([0, false]);
});

test('a card that is taken out takes its picture with it', async () => {
  const space = workspace({
    'design.yaml': 'game: gtk\ndeck: deck.csv',
    'deck.csv': 'type,value,count,image\npush,1,15,gone.png\npush,2,15,\nadvance,3,15,',
  });
  const { status, stderr } = space.run('print --design design.yaml --rule count.P1=0 --only cards');
  expect([status, stderr.includes('gone.png')]).toEqual([0, false]);
  expect((await readPdf(space.read('output/get-the-key/cards.pdf', null))).text).not.toContain('P1');
});
