import { expect, test } from 'vitest';
import { sitAt, sitAtCorners } from '../../support/table.js';

test.each([
  ...['a7', 'PLAY  A7', 'advance 7', 'play Advance seven', '7H', '7♥', '7♥️', '♥7', 'Ａ７'].map((typed) => [
    typed,
    'A7',
  ]),
  ...['push back 3', 'push 3', '3 of spades', '3♠'].map((typed) => [typed, 'P3']),
  ...['s2', 'shield 2', '2D', 'play shield 2'].map((typed) => [typed, 'S2']),
  ['ace of hearts', 'A1'],
  ['AH', 'A1'],
])('%j plays %s', (typed, card) => {
  expect(sitAtCorners('66666').play(typed).state.discard).toEqual([card]);
});

test.each([
  ['7S', /S7 for the shield, or P7 for the spade/],
  ['play AS', /S1 for the shield, or P1 for the spade/],
  ['7 of clubs', /is a club/],
  ['paly a7', /Did you mean play\?/],
  ['play advnce 7', /Did you mean advance\?/],
  ['set bleu energy 3', /Did you mean Blue\?/],
  ['set blue enrgy 3', /Did you mean energy\?/],
  ['roll 4422', /5 dice.*4 dice/],
  ['move 11', /column,row/],
  ['end now', /on its own/],
])('%j is refused with the cause', (typed, cause) => {
  expect(sitAtCorners('66666').refusal(typed)).toMatch(new RegExp(`^bad-input.*${cause.source}`));
});

test('bare totals at the start are pointed to the order command', () => {
  expect(sitAtCorners('', { players: '3' }).refusal('17 21 9')).toContain('type: order 17 21 9');
});

test('a bare cell places or moves, whichever is due', () => {
  expect(sitAt('gtk', '5,1|(17, 13)|4,4,2,2,3|6 , 1').each('cell').join(' ')).toBe('6,1 17,13');
});

test('during a draw, a late shield is not taken for the cards drawn', () => {
  const game = sitAtCorners('a1 a2 p3|s1 s3 s4|66666 a1 p3 e', { hands: 'open' });
  expect(game.refusal('shield 2 s7')).toMatch(/^wrong-phase/);
  expect(game.play('shield 2 advance 7').state.players[0].hand).toEqual(['A2', 'S2', 'A7']);
});

test('a whole turn fits one line, which is taken or refused whole', () => {
  const game = sitAtCorners();
  expect(game.refusal('44223 a2 9,9 e')).toMatch(/^too-far/);
  expect(game.play('44223 a2 5, 3 e').state).toMatchObject({
    turn: 'Blue',
    players: [{ cell: [5, 3], energy: 4 }, {}],
  });
  expect(game.play('undo').state).toMatchObject({ turn: 'Red', phase: 'roll' });
});

test.each(['Mary Ann', '"Mary Ann"', '“mary  ann”', 'ma', '2'])('%s names the second player', (name) => {
  const game = sitAtCorners(`set ${name} energy 5|66666|p3|shield ${name} s2`, { players: 'Steps,Mary Ann' });
  expect(game.play('set steps energy 1').state.players).toMatchObject([{ energy: 1 }, { energy: 3 }]);
});

test('the text map fits 80×24, with pawns and keys in their places', () => {
  const lines = sitAtCorners('set red cell 4,7', { players: '6' }).play('board').say.split('\n');
  const symbolAt = (column, row) => lines[row].slice(1 + 3 * column, 4 + 3 * column).trim();
  expect([symbolAt(4, 7), symbolAt(11, 6), symbolAt(11, 7), symbolAt(21, 13)]).toEqual(['R', '*', '·', 'BO']);
  expect(lines.length).toBeLessThan(24);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});
