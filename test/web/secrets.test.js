import { expect, test } from 'vitest';
import { outgoing } from '../../src/browser/games/files.ts';
import { finished } from '../../src/core/bots.ts';
import { findGame } from '../../src/games/index.ts';
import { api } from '../../src/node/server/api.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { formatRows } from '../../src/referee/saves/json-lines.ts';
import { Room } from '../../src/web/room/room.ts';
import { memoryHost, roomAt } from '../support/room.js';

const TABLE = { bots: [null, null, 'basher'], hands: 'dealt', rules: { start: 'corners', 'start-energy': 12 } };
const CARDS = [...'APS'].flatMap((type) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => type + value));

/** Two rounds in which Ada and Ben each play a card where they can, beside a bot. */
function playedGame(seed) {
  const { room, play } = roomAt('gtk', '', { ...TABLE, seed });
  const { game, notation, history } = room.table;
  while (game.view(history.state).round < 3) {
    const { phase, waiting } = game.view(history.state);
    const card = game.choices(history.state).find(({ type }) => type === 'play')?.actions[0];
    if (waiting.length > 0) play('pass');
    else if (phase === 'roll') play('roll');
    else play(card && history.moves.at(-1).line === 'roll' ? notation.format(card, history.state) : 'end');
  }
  return room.table;
}

/** The same rows, with each card that Ada never saw swapped for another such card. */
function otherDeals({ game, history }) {
  const seen = history.moves.flatMap(({ after }) => {
    const { players, discard } = game.view(after, 0);
    return [...players[0].hand, ...discard];
  });
  const unseen = CARDS.filter((card) => !seen.includes(card));
  const other = (card) => (unseen.includes(card) ? unseen.at(-1 - unseen.indexOf(card)) : card);
  const swapped = (action) => (action.type === 'draw' ? { ...action, cards: action.cards.map(other) } : action);
  return history.rows.map((row) => ({ ...row, actions: row.actions.map(swapped) }));
}

function roomWith({ game, setup }, rows, seed) {
  const host = memoryHost();
  const room = new Room(host);
  const playthrough = host.store.start(game, { ...setup, seed });
  for (const row of rows) playthrough.history.record(row);
  room.seat(playthrough);
  for (const player of game.seating(playthrough.history.state)) room.take(player, player.name);
  return room;
}

function saveOf({ game, setup, history, time }) {
  return newSave(game, setup, new Date(time)).text + formatRows(history.rows);
}

/** All that a token's holder can learn without playing on, by what was asked. */
async function learnt(room, token) {
  const routes = api(room);
  const answers = {};
  const call = (path, body, bearer = token) =>
    routes.request(path, {
      headers: { Authorization: `Bearer ${bearer}` },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  const note = (asked, text) => Object.assign(answers, { [asked]: text.replace(/"run":"\w*"/g, '') });
  const get = async (name, about) => {
    const path = about === undefined ? `/${name}` : `/${name}?about=${encodeURIComponent(JSON.stringify(about))}`;
    note(path, await (await call(path)).text());
  };
  const send = async (line, id = line) =>
    note(line, await (await call('/command', { id, revision: room.revision, line })).text());
  for (const name of ['state', 'snapshot', 'log', 'lobby', 'hint']) await get(name);
  const stream = (await call('/events')).body.getReader();
  note('events', Buffer.from((await stream.read()).value).toString());
  await stream.cancel();
  await get('place', { x: 100, y: 100 });
  for (const name of ['Ada', 'Ben', 'Cy']) {
    for (const question of ['uncover', 'hint']) await get(question, name);
    for (const line of ['hand', 'leave', 'bot', 'set turn'].map((word) => `can ${word} ${name}`)) await send(line);
    await send(`hand ${name}`);
  }
  for (const line of ['options', 'status', 'board', 'log all', 'help', 'hand', 'can reshuffle']) await send(line);
  for (const card of CARDS)
    for (const line of ['play', 'discard', 'shield Ben', 'shield Cy', 'draw', 'end; draw', 'set discard'])
      answers[`${line} ${card}`] = room.questionsOf([token]).preview(`${line} ${card}`);
  const { moves, rows } = room.table.history;
  const own = room.table.game.view(room.table.history.state, 0).players[0].hand;
  for (let number = 1; number <= moves.length; number++) {
    if (number > moves.length - 3) await get('line', number);
    const lines = ['none', 'xxxxx', 'end', ...own.map((card) => `play ${card}`)].map((line) => `fix ${number} ${line}`);
    for (const line of [`undo ${number}`, ...lines]) answers[line] = room.questionsOf([token]).preview(line);
  }
  // Ben's own answers, asked for again by their ids.
  for (const line of ['hand', 'options']) {
    await call('/command', { id: `Ben's ${line}`, revision: room.revision, line }, 'Ben');
    await send(`${line} `, `Ben's ${line}`);
  }
  await send('the last line again', rows.findLast(({ id }) => id).id);
  answers.download = outgoing(saveOf(room.table)).text;
  await send('undo 2');
  await get('snapshot');
  return answers;
}

test.each([1, 2, 3])('games that differ only in other hands, the pile and the seed look alike (%i)', async (seed) => {
  const table = playedGame(seed);
  const games = [table.history.rows, otherDeals(table)];
  const stops = [...games[0].keys()].filter((index) => index > 3 && !games[0][index].follows);
  for (const [turn, stop] of [stops.at(seed), stops.at(-seed), games[0].length].entries()) {
    const rooms = games.map((rows, which) => roomWith(table, rows.slice(0, stop), seed + 1000 * which));
    const [one, other] = rooms.map((room) => room.snapshot(['Ben']).table.state.players[1].hand);
    expect(one).not.toEqual(other);
    const token = turn === seed - 1 ? 'the table' : 'Ada';
    expect(await learnt(rooms[0], token)).toEqual(await learnt(rooms[1], token));
  }
});

test('a game in progress downloads with hidden hands and no seed, and a finished one whole', () => {
  const table = playedGame(4);
  const { game, history } = table;
  const { text, leftOut } = outgoing(saveOf(table));
  expect([leftOut, /seed|"draw"/.test(text)]).toEqual(['hands', false]);
  const copy = readSave(Buffer.from(text), findGame).value;
  const view = game.view(history.state);
  expect(copy.setup.hands).toBe('hidden');
  expect(game.view(copy.history.state)).toEqual({
    ...view,
    players: view.players.map((one) => ({ ...one, bot: null })),
  });

  const { room, play } = roomAt('ub', 'round');
  expect(saveOf(room.table)).toContain('"seed"');
  expect(outgoing(saveOf(room.table))).toEqual({
    text: saveOf(room.table).replace(/,"seed":\d+/, ''),
    leftOut: 'seed',
  });
  play('win Ada');
  expect(outgoing(saveOf(room.table))).toEqual({ text: saveOf(room.table) });
});

test('a hand that was shown while its seat was open is not shown again once the seat is held', () => {
  const { room } = roomAt('gtk', '', TABLE);
  const ask = () => finished(room.changing({ id: 'look', moment: room.snapshot().moments.game, line: 'hand Ben' }));
  expect([ask().hand.length, room.questions.uncover('Ben').state.players[1].hand.length]).toEqual([3, 3]);
  room.take(room.table.game.seating(room.table.history.state)[1], 'Ben');
  expect([ask().ok, room.questions.uncover('Ben'), room.questions.uncover('Cy')]).toEqual([false, null, null]);
});

test('a fix may not change the piles before a later deal, though it may mend a roll', () => {
  const { room, play } = roomAt('gtk', 'xxxxx', { ...TABLE, seed: 1 });
  const [card, other] = room.questions.uncover('Ada').state.players[0].hand;
  play(`play ${card}|end`);
  expect(room.questions.preview(`fix 3 play ${other} anyway`)).toMatchObject({
    say: 'That would change the cards that were dealt in line 5. Nothing has changed.',
    offer: { line: 'undo 2' },
  });
  expect(room.questions.preview('fix 2 11xx1').ok).toBe(true);
});

test('while a deal waits to be saved, no card can be drawn by name', () => {
  const room = roomWith(roomAt('gtk', '', TABLE).room.table, [], 1);
  expect(room.questions.preview('draw A1')).toMatchObject({ ok: false, say: expect.stringContaining('referee deals') });
});
