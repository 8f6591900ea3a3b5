import { expect, test } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { demandRules } from '../../src/core/design/rules.ts';
import { feedbackLine } from '../../src/core/feedback.ts';
import { findGame } from '../../src/games/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { parseFeedback } from '../../src/referee/lines/feedback.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { Room } from '../../src/web/room/room.ts';
import { memoryHost, roomAt } from '../support/room.js';

const TUNED = demandRules(upperBound, { edition: 'tuned' });

function start(room, request = {}) {
  const game = { type: 'new', game: 'ub', players: ['Ada', 'Ben'], rules: {}, ...request };
  finished(room.applying(crypto.randomUUID(), { request: game }));
  return room.table.setup.rules;
}

test("an edition is offered again, and the last game's changes stay with their own", () => {
  const { room } = roomAt('ub', '', { rules: { losers: 'back' } });
  expect(start(room, { edition: 'tuned' })).toEqual(TUNED);
  expect(room.questions.lobby().games[0].edition).toBe('tuned');
  start(room, { rules: { 'win-steps': '1' } });
  expect(start(room)).toEqual({ ...TUNED, winSteps: 1 });
  expect(start(room, { edition: 'original' })).toEqual(demandRules(upperBound));
});

test("the host's design keeps its version and its own changes on either edition", () => {
  const design = { version: '1.10', rules: { losers: 'back', 'win-steps': 1 } };
  const room = new Room({ ...memoryHost(), defaults: { game: upperBound, design } });
  expect(start(room, { edition: 'tuned' })).toEqual({ ...TUNED, losers: 'back', version: '1.10' });
  expect(start(room, { edition: 'original' })).toEqual(demandRules(upperBound, design));
});

test('an edition given with no game beats the game played last', () => {
  const host = memoryHost();
  start(new Room(host));
  expect(start(new Room({ ...host, defaults: { edition: 'tuned' } }))).toEqual(TUNED);
});

test.each([
  [
    'fun=4, Length = 2 best=when x=3 came up worst="a fun=1 \\"turn\\""',
    { fun: 4, length: 2, best: 'when x=3 came up', worst: 'a fun=1 "turn"' },
  ],
  ['change="Go" should be free', { change: '"Go" should be free' }],
  ['fun=6', /mark for fun must be a whole number from 1 to 5/],
  ['fnu=3', /no question "fnu". Did you mean fun/],
  ['fun=3 fun=4', /answered twice/],
  ['it was fine', /written like this/],
  ['best=', /best has no answer/],
])('feedback %s', (typed, wanted) => {
  const { value, error } = parseFeedback(typed);
  if (wanted instanceof RegExp) expect(error).toMatch(wanted);
  else expect(value).toEqual(wanted);
});

test('answers come back from the save as they were given', () => {
  const answers = { fun: 5, best: '" fun=1 \\ <b>é</b>', change: '=1+1' };
  const { table } = roomAt('ub').room;
  let { text } = newSave(upperBound, table.setup, new Date());
  const keeper = { append: (row) => (text += `${JSON.stringify(row)}\n`) };
  submit({ ...table, keeper }, feedbackLine({ ...answers, length: undefined, worst: ' ' }));
  expect(readSave(Buffer.from(text), findGame).value.history.feedback).toEqual([answers]);
});

test('feedback spoils no tap, and reaches its own game once after a rematch', () => {
  const { room, play } = roomAt('ub', '46');
  const [{ history }, { moments }] = [room.table, room.snapshot()];
  play('feedback fun=2');
  expect(room.snapshot().moments).toEqual(moments);
  finished(room.applying('rematch', { request: { type: 'rematch' } }));
  const late = { id: 'late', moment: moments.game, line: 'feedback fun=3' };
  expect([finished(room.changing(late)).ok, finished(room.changing(late)).ok]).toEqual([true, true]);
  expect(finished(room.changing({ ...late, id: 'roll', line: '114' })).code).toBe('other-game');
  expect([history.feedback, room.table.history.feedback]).toEqual([[{ fun: 2 }, { fun: 3 }], []]);
});

test('feedback passes over games in which nobody has moved, and stays with one that is under way', () => {
  const { room, play } = roomAt('ub', '46');
  const { history } = room.table;
  for (const id of ['once', 'twice']) finished(room.applying(id, { request: { type: 'rematch' } }));
  play('feedback fun=1|46|feedback fun=2');
  expect([history.feedback, room.table.history.feedback]).toEqual([[{ fun: 1 }], [{ fun: 2 }]]);
});

test('asking late for the saved game that is now open is no refusal', () => {
  const { room } = roomAt('ub', '46');
  finished(room.applying('rematch', { request: { type: 'rematch' } }));
  const resume = { moment: room.snapshot().moments.game, request: { type: 'resume', save: '0' } };
  const say = expect.stringContaining('A saved game of UpperBound is back on the table.');
  for (const id of ['one', 'other'])
    expect(finished(room.changing({ ...resume, id }))).toMatchObject({ ok: true, say });
});
