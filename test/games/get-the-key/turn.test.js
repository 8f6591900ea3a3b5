import { expect, test } from 'vitest';
import { sitAt, sitAtCorners } from '../../support/table.js';

const SEVEN_CARDS = [1, 2, 3, 4, 5, 6, 7].map((value) => ({ type: 'advance', value, count: 1 }));

test('tied players roll again for order, the highest group first', () => {
  const game = sitAt('gtk', 'order 9 20 9 20 30', { players: 'A,B,C,D,E' });
  expect(game.view()).toMatchObject({ phase: 'order', turn: null });
  expect(game.refusal('order 10 11 12')).toBe('bad-input: Give 2 totals, for B and D.');
  game.play('order 15 15|order 10 11|order 12 8');
  expect(game.each('name')).toEqual(['E', 'D', 'B', 'A', 'C']);
  expect(game.refusal('order 5 6 7 8 9')).toMatch(/^wrong-phase/);
});

test('corner starts follow the turn order', () => {
  expect(sitAtCorners('order 10 20').view().players).toMatchObject([
    { name: 'Blue', cell: [1, 1] },
    { name: 'Red', cell: [21, 13] },
  ]);
});

test('a roll says what can be afforded and how far the goal is', () => {
  const game = sitAtCorners();
  expect(game.play('44223').say).toMatch(/\+6 energy, 2 free steps.*cards up to 6.*key, 11,6, is 10 steps away/);
  expect(game.play('set red key 11,6|set red cell 4,1').say).toContain('Home, 1,1, is 3 steps away');
});

test('refusals give their numbers', () => {
  const game = sitAtCorners('44223');
  expect(game.refusal('a7')).toBe('not-enough-energy: A7 costs 7 energy and Red has 6.');
  expect(game.refusal('4,1')).toBe('too-far: 4,1 is 3 steps from 1,1 and Red has 2.');
  expect(game.refusal('24,1')).toMatch(/^bad-cell.*columns 1 to 23/);
  expect(game.refusal('a11')).toBe('card-unavailable: The deck has no A11.');
  expect(game.refusal('44223')).toMatch(/^wrong-phase/);
});

test('steps are one pool that is lost at the end of the turn, and energy carries over', () => {
  const game = sitAtCorners('66666|3,1|a3|1,2');
  expect(game.view().steps).toBe(5);
  expect(game.play('e|12345|e|11236').state).toMatchObject({ steps: 1, players: [{ energy: 16 }, { energy: 0 }] });
});

test('a player carries one key, and passing over one picks nothing up', () => {
  const game = sitAtCorners('66666|set red cell 11,5|11,7');
  expect(game.each('hasKey')).toEqual([false, false]);
  expect(game.play('11,8|11,6').state.keys).toEqual([[11, 6]]);
});

test('with hidden hands the referee counts cards, and knows when the discards are reshuffled', () => {
  const game = sitAtCorners('66666|a1', { deck: SEVEN_CARDS });
  expect(game.refusal('a1')).toMatch(/^card-unavailable: A1 is in the discard pile.*can't see hands/);
  expect(game.play('e').state.discard).toEqual(['A1']);
  game.play('66666|a2|a3|a4');
  expect(game.refusal('a5')).toMatch(/^card-unavailable: Blue's hand is empty/);
  expect(game.play('e')).toMatchObject({ say: expect.stringContaining('shuffle the 4'), state: { discard: [] } });
});

test('with open hands a reshuffle happens at the card that needs it', () => {
  const game = sitAtCorners('a1 a2 a3|draw a4 a5 a6|66666|a1 a2 e', { deck: SEVEN_CARDS, hands: 'open' });
  expect(game.refusal('draw a1')).toMatch(/^card-unavailable/);
  expect(game.refusal('draw a7 a1 a2')).toMatch(/^not-allowed/);
  expect(game.play('draw a7 a1').state).toMatchObject({ phase: 'roll', discard: [], drawPile: 1 });
});

test('more than 100 energy is allowed, and mentioned', () => {
  const { say, state } = sitAtCorners('set blue energy 90').play('66666');
  expect(say).toContain('108 energy, more than the 100 tokens');
  expect(state.players[0].energy).toBe(18);
});
