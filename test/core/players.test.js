import { expect, test } from 'vitest';
import { parsePlayers, parseSeat } from '../../src/core/players/names.ts';
import { assignPawns } from '../../src/core/players/pawns.ts';

const GAME = { title: 'The game', players: { min: 2, max: 8 } };

test.each([
  ['8', ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Teal', 'Grey']],
  ['Ada Ben  Cy', ['Ada', 'Ben', 'Cy']],
  ['Ada and Ben', ['Ada', 'Ben']],
  ['Mary Ann; Ben;', ['Mary Ann', 'Ben']],
  ['"Mary Ann" Ben', ['Mary Ann', 'Ben']],
  ['Ola,"Kim, Sr."', ['Ola', 'Kim, Sr.']],
  ['“Kim, Sr.” ; Ola', ['Kim, Sr.', 'Ola']],
  ["Ola 'Kim O'Neil, Sr.'", ['Ola', "Kim O'Neil, Sr."]],
  ['Ola,Kim, Sr.', ['Ola', 'Kim, Sr.']],
  ['Ola, Kim, Jr.', ['Ola', 'Kim', 'Jr.']],
  ["O'Neil,D'Arcy", ["O'Neil", "D'Arcy"]],
  ['Jo "Ace" Li,Ben', ['Jo "Ace" Li', 'Ben']],
  [' Ada ,Mary  Ann,', ['Ada', 'Mary Ann']],
  ['“Zoe\u0308”，\u200b李', ['Zoë', '李']],
  [`${'😀'.repeat(40)},b`, ['😀'.repeat(40), 'b']],
])('the players %j', (typed, names) => {
  expect(parsePlayers(typed, GAME)).toEqual({ ok: true, value: names });
});

test.each([
  ['1', '2 to 8 players, not 1'],
  ['Ada', '2 to 8 players, not 1'],
  ['Zoë,ZOE', 'duplicate of "Zoë"'],
  ['Ada,2', 'looks like a seat number'],
  ['Ada,２', 'looks like a seat number'],
  ['Mary Ann and Ben', 'Put commas between'],
  ['Ola,"Kim, Sr.', 'before Kim, Sr. is never closed'],
  ['"Ada,Ben"', 'read as one name'],
  ['Ola Kim, Sr.', 'read as one name'],
  ['"Mary Ann"', 'not 1'],
  ['Ada\nBen', 'control character'],
  ['Ada,,Ben', 'empty'],
  ['Ada,\x1b[2JBen', '"\\u001b[2JBen" holds a control character'],
  ['Ada,B\u202een', 'control character'],
  [`Ada,${'x'.repeat(41)}`, 'the limit is 40'],
])('the players %j are refused', (typed, cause) => {
  expect(parsePlayers(typed, GAME).error).toContain(cause);
});

test('a player is a name, a unique start of one, or a seat number', () => {
  const names = ['Ann', 'Anna', 'Zoë O’Neil'];
  const seats = ['ANN', 'anna', 'z', '"zoe o\'neil"', '2'].map((typed) => parseSeat(typed, names).value);
  expect(seats).toEqual([0, 1, 2, 2, 1]);
  expect(parseSeat('an', names).error).toContain('could be Ann or Anna');
  expect(parseSeat('4', names).error).toContain('1 to 3');
  expect(parseSeat('amn', names).error).toContain('Did you mean Ann?');
});

test('a player named after a colour gets that pawn', () => {
  expect(assignPawns(['Ada', 'red', 'Ben']).map(({ name }) => name)).toEqual(['Blue', 'Red', 'Green']);
});
