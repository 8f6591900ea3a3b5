import { expect, test } from 'vitest';
import { seenBy } from '../../src/core/game.ts';
import { panel as keyPanel } from '../../src/games/get-the-key/panel/index.ts';
import { panel as boundPanel } from '../../src/games/upperbound/panel/index.ts';
import { sitAt, sitAtCorners } from '../support/table.js';

function screenOf(panel, { table: { game, history } }, own) {
  return panel.screen(seenBy(game, history.state, own), history.moves, { own, held: [] });
}

/** Each lesson's words, by its title. */
function lessonsOf(...about) {
  return Object.fromEntries(screenOf(...about).lessons.map(({ title, text }) => [title, text]));
}

test('Get The Key’s lessons wait until their rule matters', () => {
  const game = sitAtCorners();
  expect(Object.keys(lessonsOf(keyPanel, game))).toEqual(['How to win', 'Your turn']);
  game.play('xxxxx');
  expect(Object.keys(lessonsOf(keyPanel, game))).toEqual(['How to win', 'Energy', 'Free steps', 'Cards']);
  game.play('end|66666|move key');
  expect(Object.keys(lessonsOf(keyPanel, game))).toContain('Advance (A)');
  expect(Object.keys(lessonsOf(keyPanel, game))).not.toContain('You have a key');
  game.play('a10|move key');
  expect(Object.keys(lessonsOf(keyPanel, game))).toEqual(expect.arrayContaining(['Moving', 'You have a key']));
});

test('Get The Key’s lessons give the variants and house rules in force', () => {
  const rules = {
    'match-pay': '2,3,5',
    'free-move': 'exceeds',
    'least-steps': 1,
    shield: 'free',
    push: 'hexes',
    keys: 1,
  };
  const houseRules = [
    { name: 'Second wind', when: 'no-match', does: 'energy 9' },
    { name: 'Cunning', when: 'key', does: 'energy 1' },
  ];
  const lessons = lessonsOf(keyPanel, sitAtCorners('xxxxx', { rules, houseRules }));
  expect(lessons).toMatchObject({
    'How to win': expect.stringContaining('only 1 key'),
    Energy: expect.stringContaining('two 4s give 8 energy, three give 12 and four 20'),
    'Free steps': expect.stringMatching(/more than 4.*at least 1/),
    'Shield (S)': expect.stringContaining('costs nothing'),
    'Push back (P)': expect.stringContaining('as many cells'),
    'House rule: Second wind': 'When you roll no match, gain 9 energy.',
  });
  expect(lessons).not.toHaveProperty('House rule: Cunning');
});

test('a special card in a dealt hand is explained to its holder alone', () => {
  const deck = [{ type: 'special', value: 1, count: 6, title: 'Feast', does: 'energy 4' }];
  const game = sitAtCorners('xxxxx', { deck, hands: 'dealt', seed: 1 });
  expect(lessonsOf(keyPanel, game, 0)['X1 (Feast)']).toContain('for 1 energy. Gain 4 energy.');
  expect(JSON.stringify(screenOf(keyPanel, game))).not.toContain('Feast');
});

test('the pause for shields looks the same whoever holds one', () => {
  const deck = ['push', 'shield'].map((type) => ({ type, value: 1, count: 8 }));
  const pauses = [];
  const holders = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const game = sitAtCorners('66666', { deck, hands: 'dealt', seed, rules: { 'hand-size': 1, 'start-energy': 5 } });
    if (!game.type('p1').ok) continue;
    holders.add(game.type('hand 2').hand[0]);
    pauses.push(screenOf(keyPanel, game, 0).pause);
  }
  expect(holders).toEqual(new Set(['P1', 'S1']));
  expect(pauses[0].groups).toMatchObject([{ isCovered: true, buttons: [] }]);
  expect(pauses).toEqual(pauses.map(() => pauses[0]));
});

test('UpperBound’s lessons follow the dice and the rules in force', () => {
  const rules = { spaces: 9, 'win-steps': 2, swap: 'nearest', losers: 'back' };
  const game = sitAt('ub', '', { rules, houseRules: [{ name: 'Bullseye', when: 'exact', does: 'steps 1' }] });
  expect(lessonsOf(boundPanel, game)).toEqual({
    'How to win': expect.stringContaining('9 spaces'),
    'A round': expect.stringContaining('moves on 2 spaces'),
  });
  game.play('34 246 125');
  expect(lessonsOf(boundPanel, game)).toMatchObject({
    'All even': expect.stringContaining('the nearest player'),
    'Losing a round': expect.any(String),
    'House rule: Bullseye': expect.stringContaining('go on 1 more space'),
  });
  expect(lessonsOf(boundPanel, game)).not.toHaveProperty('A tie');
  expect(lessonsOf(boundPanel, sitAt('ub', '34|246', { rules: { swap: 'off' } }))).not.toHaveProperty('All even');
});
