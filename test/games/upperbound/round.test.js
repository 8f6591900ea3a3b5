import { expect, test } from 'vitest';
import { sitAt } from '../../support/table.js';

/** Three players, standing on the given spaces. */
function race(spaces, script, rules) {
  const corrections = spaces.map((space, seat) => `set ${seat + 1} space ${space}`).join('|');
  return sitAt('ub', script ? `${corrections}|${script}` : corrections, { players: '3', rules });
}

test.each([
  ['the author’s round', [0, 0, 0], '46 114 425 264', [0, 0, 1]],
  ['a sum over the target may be closest', [0, 0, 0], '23 124 112 556', [1, 0, 0]],
  ['three odd of a kind is +1 with no penalty', [5, 5, 5], '66 333 135 665', [6, 4, 6]],
  ['steps are added up before the origin stops them', [0, 0, 0], '33 135 112 113', [0, 0, 0]],
  ['2 2 2 swaps and then steps', [1, 7, 4], '66 222 665 112|swap blue', [8, 2, 4]],
  ['a swap can be passed up', [1, 7, 4], '66 246 665 112|pass', [1, 8, 4]],
  ['swaps go from the lead', [1, 2, 9], 'set lead blue|66 246 224 665|swap green|swap blue', [9, 1, 3]],
  ['a player swapped backwards may then swap', [1, 9, 4], '66 246 224 665|swap blue|swap red', [1, 9, 5]],
  ['two signs knock the beaten one out', [0, 0, 0], '66 123 123 123|rps r p s|rps rock rock scissors|r p', [0, 1, 0]],
  ['a tie can be settled by hand', [0, 0, 0], '66 123 123 112|winner red', [1, 0, 0]],
  ['a bare name is the choice that is due', [0, 3, 0], '66 246 453 112|Red|blue', [4, 0, 0]],
  ['blackjack: exact stops, and bust steps back', [5, 5, 5], '34 123 123 112|blackjack|hit 222|hit 61', [6, 4, 5]],
  ['blackjack: if all bust, nobody wins', [5, 5, 5], '24 123 123 112|blackjack|3|3', [4, 4, 5]],
  ['blackjack: equal sums throw signs', [5, 5, 5], '34 123 123 123|blackjack|stand|stand|hit 66|r s', [6, 5, 4]],
])('%s', (_, from, script, to) => {
  const game = race(from, script);
  expect(game.each('space')).toEqual(to);
  expect(game.view()).toMatchObject({ phase: 'target', round: 2, target: null });
});

test('the lead moves on each round, and rolls stay in seat order', () => {
  const game = race([0, 0, 0], '46 114 425 264');
  expect(game.view().turn).toBe('Blue');
  expect(game.play('46').state).toMatchObject({ phase: 'roll', turn: 'Red', target: 24 });
});

test('a lap needs no exact landing, and can be shared', () => {
  const game = race([15, 3, 15], '66 555 112 111');
  expect(game.view()).toMatchObject({ phase: 'over', winners: ['Red', 'Green'] });
  expect(game.each('space')).toEqual([16, 3, 16]);
  expect(game.refusal('46')).toMatch(/^game-over/);
});

test('blackjack is once a round, and only under the target', () => {
  expect(race([0, 0, 0], '23 123 123 665').refusal('blackjack')).toMatch(/^not-allowed.*under the target of 6/);
  expect(race([0, 0, 0], '34 123 123 112|blackjack|stand|stand').refusal('blackjack')).toMatch(/^not-allowed.*once/);
});

test('swap=nearest allows only the nearest space ahead, and swap=off never asks', () => {
  const game = race([1, 7, 4], '66 246 665 112', { swap: 'nearest' });
  expect(game.refusal('swap blue')).toMatch(/^not-allowed: Blue, on 7, is not the nearest ahead of Red, on 1/);
  expect(game.play('swap green').state.players[0].space).toBe(4);
  expect(race([1, 7, 4], '66 246 665 112', { swap: 'off' }).view().phase).toBe('target');
});

test('losers=back costs a step only where no other step applies', () => {
  expect(race([5, 5, 5], '66 665 135 112', { losers: 'back' }).each('space')).toEqual([6, 4, 4]);
});

test.each([
  ['46 114 425', /^bad-input.*3 players.*8 dice/],
  ['46 114 425 267', /^bad-input.*not "7"/],
  ['461 14 425 264', /^bad-input.*grouped wrongly/],
  ['roll 114', /^wrong-phase/],
  ['set red space 16', /^bad-cell.*0 to 15/],
])('%j is refused whole', (line, cause) => {
  expect(race([0, 0, 0]).refusal(line)).toMatch(cause);
});

test('the examples in help can be typed as they stand', () => {
  const game = race([1, 0, 4], '66 246 112 665');
  const [example] = /swap \w+(?= {2})/.exec(game.play('help').say);
  expect(game.play(example).state.players[0].space).toBe(4);
});
