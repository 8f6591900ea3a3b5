import { expect, test } from 'vitest';
import { sitAtCorners } from '../../support/table.js';

/** Red is to play, with energy to spare. Blue started on 21,13. */
function beforePush(corrections, options) {
  return sitAtCorners(`66666|set red energy 50|set blue energy 20|${corrections}`, options);
}

test.each([
  ['slides along the row', 'set blue cell 14,7', 'p3', '17,7'],
  ['stops in the anchor’s column', 'set blue cell 19,7', 'p9', '21,7'],
  ['comes from either side', 'set blue cell 23,7', 'p1', '22,7'],
  ['goes towards the key’s cell once it is carried', 'set blue cell 14,7|set blue key 11,8', 'p9', '11,7'],
  ['stops short of a key that could be taken', 'set blue cell 8,6', 'p3', '10,6'],
  ['passes over a key', 'set blue cell 8,6', 'p4', '12,6'],
  ['may end on a key when one is carried', 'set blue cell 8,6|set blue key 11,8', 'p3', '11,6'],
  ['stops short of home with a key', 'set blue cell 23,13|set blue key 11,8', 'p2', '22,13'],
])('a push %s', (_, corrections, card, landing) => {
  const { state } = beforePush(corrections).play(card);
  expect(String(state.players[1].cell)).toBe(landing);
  expect(state).toMatchObject({ phase: 'act', players: [{ cell: [1, 1] }, { hasKey: /key/.test(corrections) }] });
});

test.each([
  ['nearer the anchor’s column first', 'set blue cell 19,8', 'p3', '21,10'],
  ['then the lower row number', 'set blue cell 15,13', 'p1', '16,12'],
  ['stopping on the anchor', 'set blue cell 19,12', 'p9', '21,13'],
  ['short of two keys in a line', 'set blue start 11,13|set blue cell 11,3', 'p3', '11,4'],
])('with push=hexes it goes %s', (_, corrections, card, landing) => {
  const { state } = beforePush(corrections, { players: '3', rules: { push: 'hexes' } }).play(card);
  expect(String(state.players[1].cell)).toBe(landing);
});

test('shields are paid for, add up, and come off before the anchor’s limit', () => {
  const game = beforePush('set blue cell 18,7|p9');
  expect(game.play('shield blue s5').state.players[1]).toMatchObject({ cell: [21, 7], energy: 15 });
  expect(game.play('shield blue s2').state.players[1]).toMatchObject({ cell: [20, 7], energy: 13 });
  expect(game.play('shield blue s10').state.players[1]).toMatchObject({ cell: [18, 7], energy: 3 });
});

test('with shield=free they cost nothing, whenever they are played', () => {
  const game = sitAtCorners('11231|p1|shield blue s10|play s9', { rules: { shield: 'free' } });
  expect(game.each('energy')).toEqual([0, 0]);
});

test('a shield is refused when it is unclear, the mover’s own, no shield or late', () => {
  const game = beforePush('set blue cell 14,7|p3');
  expect(game.refusal('s3')).toMatch(/^bad-input.*"shield Blue S3".*"play S3"/);
  expect(game.refusal('shield red s3')).toMatch(/^not-allowed/);
  expect(game.refusal('shield blue a3')).toBe('not-allowed: A3 is not a shield.');
  game.play('note this does not close the push|can shield blue s3|a1|e');
  expect(game.refusal('shield blue s3')).toMatch(/^wrong-phase.*undo 2 lines/);
  expect(game.play('undo|undo|shield blue s3').state.players[1].cell).toEqual([14, 7]);
});

test('a shield against a push in the middle of a line is told how to get back to it', () => {
  const game = beforePush('set blue cell 14,7|a1 p3 e|12345');
  expect(game.refusal('shield blue s3')).toContain('undo 2 lines, and type "a1 p3 e" again only up to that point');
  expect(game.play('undo|undo|a1 p3|shield blue s3').state.players[1].cell).toEqual([14, 7]);
});

test('without a board a push is announced in columns, and the win is typed', () => {
  const game = sitAtCorners('66666|set blue energy 2', { board: false });
  expect(game.play('p5').say).toContain('pushed back 5 columns');
  expect(game.play('shield blue s2').say).toContain('the push is now 3 columns');
  expect(game.refusal('move 2,1')).toMatch(/^not-allowed/);
  expect(game.play('win blue').state).toMatchObject({ phase: 'over', winners: ['Blue'] });
  expect(sitAtCorners().play('win blue').say).toMatch(/^Correction: Blue wins/);
});
