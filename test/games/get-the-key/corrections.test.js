import { expect, test } from 'vitest';
import { sitAtCorners } from '../../support/table.js';

test.each([
  ['set Blue energy 5', { players: [{}, { energy: 5 }] }],
  ['set Blue cell 4,7', { players: [{}, { cell: [4, 7] }] }],
  ['set Blue key 11,6', { keys: [[11, 8]], players: [{}, { hasKey: true }] }],
  ['set Blue key 11,6|set Blue key none', { players: [{}, { hasKey: false }] }],
  ['set Blue start 5,1', { players: [{}, { start: [5, 1], cell: [21, 13] }] }],
  ['set Blue hand A7 P3', { players: [{}, { cards: 2 }] }],
  ['set discard A1 S2', { discard: ['A1', 'S2'] }],
  ['set discard A1 S2|reshuffle', { discard: [] }],
  ['set steps 3', { steps: 3 }],
  ['set turn Blue', { turn: 'Blue', phase: 'roll', steps: 0 }],
])('%s', (lines, state) => {
  expect(sitAtCorners('44223').play(lines)).toMatchObject({ say: expect.stringMatching(/^Correction/), state });
});

test.each([
  ['set Blue energy -1', 'bad-input'],
  ['set Blue cell 0,7', 'bad-cell'],
  ['set Blue key 11,5', 'bad-cell'],
  ['set Blue key 11,6', 'not-allowed'],
  ['set Blue start 5,2', 'bad-cell'],
  ['set Blue start 1,1', 'bad-cell'],
  ['set Blue hand A1 A2 A3 A4', 'not-allowed'],
  ['set Blue hand A1 A1', 'card-unavailable'],
  ['set discard A1 A1', 'card-unavailable'],
  [`set discard ${[...'aps'].flatMap((type) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => type + n))}`, 'not-allowed'],
])('"%s" would make an impossible state', (line, code) => {
  expect(sitAtCorners('44223|set red key 11,6').refusal(line)).toMatch(new RegExp(`^${code}`));
});

test('a list of cells is not run together by its commas', () => {
  const game = sitAtCorners('', { players: '3' });
  expect(game.refusal('set red key 11,7')).toContain('11,6; 11,8; 11,5.');
  expect(game.play('status').say).toContain('Keys on the map: 11,6; 11,8; 11,5.');
});

test('a correction never picks up a key or wins, and a move to the same cell does', () => {
  const game = sitAtCorners('12345');
  expect(game.play('set red cell 11,6').state.players[0].hasKey).toBe(false);
  expect(game.play('11,6').state.players[0].hasKey).toBe(true);
  expect(game.play('set red cell 1,1').state.phase).toBe('act');
  expect(game.play('1,1').state.winners).toEqual(['Red']);
});

test('an open hand is corrected card by card', () => {
  const game = sitAtCorners('a1 a2 a3|p1 p2 p3|66666|set red hand a9', { hands: 'open' });
  expect(game.refusal('set red hand p1')).toBe("card-unavailable: P1 is in Blue's hand.");
  expect(game.refusal('a1')).toMatch(/^card-unavailable/);
  expect(game.play('a9 e').state).toMatchObject({ phase: 'draw', turn: 'Red' });
});
