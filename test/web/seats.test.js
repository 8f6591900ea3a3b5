import { expect, onTestFinished, test, vi } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { Room } from '../../src/web/room/room.ts';
import { jsonLines, startServer, workspace } from '../support/command.js';
import { memoryHost, roomAt } from '../support/room.js';

const DEALT = 'gtk --players Ada,Ben --bots racer --rule start=corners --seed 1 --port 0 --save game.jsonl';

async function asHolder(server, token, path, body, method = 'POST') {
  const headers = token && { Authorization: `Bearer ${token}` };
  const response = await server.call(path, { headers, ...(body && { method, body: JSON.stringify(body) }) });
  return { status: response.status, ...(await response.json()) };
}

async function handsSeen(server, token) {
  const { status, state } = await asHolder(server, token, '/api/state');
  return state?.players.flatMap(({ name, hand }) => (hand ? name : [])) ?? status;
}

function seated(room, ...names) {
  for (const player of room.table.game.seating(room.table.history.state))
    if (names.includes(player.name)) room.take(player, player.name);
}

test('a seat is held through a restart and a rematch, until it is freed or the token is renewed', async () => {
  const space = workspace();
  const first = await startServer(space, DEALT);
  const take = (player) => first.post('/api/seat', { player });
  const [ada, ben] = [(await take('Ada')).token, (await take('ben')).token];
  expect([(await take('Ada')).status, (await take('Racer')).status, (await take('Zed')).status]).toEqual([
    409, 409, 400,
  ]);
  expect([await handsSeen(first, ada), await handsSeen(first)]).toEqual([['Ada'], []]);
  expect(await first.send('hand Ada')).toMatchObject({ ok: false, code: 'not-allowed' });
  await first.stop('SIGKILL');
  expect(space.read('game.jsonl')).not.toContain(ada);

  const second = await startServer(space, '--resume');
  const { state } = await asHolder(second, ben, '/api/state');
  const rematch = await asHolder(second, ben, '/api/game', { id: 'again', revision: 1, request: { type: 'rematch' } });
  expect(rematch.state.players).toMatchObject([{}, { hand: { length: 3 } }, { bot: 'racer' }]);
  expect(rematch.state.players[1].hand).not.toEqual(state.players[1].hand);
  expect((await asHolder(second, ada, '/api/seat', { player: 'Ben' }, 'DELETE')).status).toBe(200);
  expect((await asHolder(second, ada, '/api/snapshot')).announcement.say).toContain("Ben's seat has been freed");
  expect([await handsSeen(second, ada), await handsSeen(second, ben)]).toEqual([['Ada'], 401]);
  await second.stop();

  const third = await startServer(space, '--resume --new-token');
  expect([await handsSeen(third, ada), (await third.post('/api/seat', { player: 'Ada' })).status]).toEqual([401, 200]);
});

test('a server killed in the middle of the bots’ turns loses and doubles nothing', async () => {
  const flags = 'gtk --players Ada --bots racer,basher --rule start=corners --seed 2 --port 0 --save game.jsonl';
  const bodies = ['roll', 'end'].map((line, index) => ({ id: line, revision: index + 1, line }));
  const rowsIn = (space) => jsonLines(space.read('game.jsonl')).map(({ time: _, ...row }) => row);
  const calm = workspace();
  const whole = await startServer(calm, flags);
  const answers = [await whole.post('/api/command', bodies[0]), await whole.post('/api/command', bodies[1])];
  expect(answers[1].say).toMatch(/Racer.*Basher/);

  const space = workspace({
    'die.cjs': `const fs = require('node:fs');
      for (const name of ['fsyncSync', 'fdatasyncSync']) {
        const sync = fs[name];
        fs[name] = (file) => {
          sync(file);
          const text = fs.existsSync('game.jsonl') ? fs.readFileSync('game.jsonl', 'utf8') : '';
          if (text.includes('"by":"bot"')) process.kill(process.pid, 'SIGKILL');
        };
      }`,
  });
  const { env } = space.settings;
  space.settings.env = { ...env, NODE_OPTIONS: '--require ./die.cjs' };
  const doomed = await startServer(space, flags);
  await doomed.post('/api/command', bodies[0]);
  await expect(doomed.post('/api/command', bodies[1])).rejects.toThrow();
  await doomed.stop('SIGKILL');
  expect(rowsIn(space).filter(({ by }) => by === 'bot')).toHaveLength(1);
  space.settings.env = env;
  const again = await startServer(space, '--resume');
  for (const [index, body] of bodies.entries()) expect(await again.post('/api/command', body)).toEqual(answers[index]);
  expect(rowsIn(space)).toEqual(rowsIn(calm));
});

test('bots alone play to the end, and too few of them are offered on the page', async () => {
  const alone = await startServer(workspace(), 'ub --bots racer,racer --seed 1 --port 0');
  // A line waits its turn behind the bots.
  await alone.send('status');
  expect((await alone.state()).state.winners).not.toEqual([]);
  const lobby = await startServer(workspace(), 'gtk --bots racer --port 0');
  expect(await (await lobby.call('/api/lobby')).json()).toMatchObject({ bots: ['racer'], hands: 'dealt' });
  expect(workspace().run('serve --bots racr --port 0')).toMatchObject({ status: 2 });
});

test('after a restart every id gets its first answer, with the dice', () => {
  const host = memoryHost();
  const room = new Room(host);
  const request = { type: 'new', game: 'ub', players: ['Ada'], bots: ['racer'], rules: { reroll: 'one' } };
  const answers = { new: finished(room.applying('new', { request })) };
  for (let step = 0; step < 30; step++) {
    const { game, notation, history } = room.table;
    const [choice] = game
      .choices(history.state)
      .filter(({ role }) => role !== 'optional')
      .toReversed();
    if (choice === undefined) break;
    const line = choice.actions ? notation.format(choice.actions[0], history.state) : choice.type;
    answers[step] = finished(room.applying(String(step), { line }));
    expect(answers[step].ok, line).toBe(true);
  }
  const restarted = new Room(host);
  restarted.seat(host.store.latest(), room.table.base);
  for (const [id, answer] of Object.entries(answers)) expect(restarted.answered(id)).toEqual(answer);
});

test('devices are shown the bots’ lines as they are kept, and the next change waits', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  const { room } = roomAt('gtk', 'xxxxx', {
    bots: [null, 'racer', 'racer'],
    hands: 'dealt',
    seed: 1,
    rules: { start: 'corners' },
  });
  const shown = [];
  room.listen(() => shown.push(room.snapshot().table));
  const tap = (id) => room.inTurn(room.changing({ id, moment: room.snapshot().moments.exact, line: 'end' }));
  expect(await Promise.all([tap('first'), tap('second')])).toMatchObject([{ ok: true }, { code: 'moved-on' }]);
  const { recent, isThinking, screen } = shown.pop();
  expect([isThinking, shown.every((table) => table.isThinking)]).toEqual([false, true]);
  expect(shown.map((table) => table.recent.length)).toEqual(
    expect.arrayContaining(recent.slice(1).map((_, index) => index + 2)),
  );
  expect(recent.slice(0, 2)).toMatchObject([
    { by: 'person', seats: [0], follows: false },
    { by: 'referee', seats: [1], dice: [{ length: 5 }] },
  ]);
  expect(recent.at(-1).pieces).toEqual(screen.scene.pieces);
});

test.each(['step', 'exact'])('seats roll in any order from one %s, and each only once', (moment) => {
  const { room } = roomAt('ub', 'target 4 6');
  const names = ['Cy', 'Ada', 'Ben'];
  seated(room, ...names);
  const { revision } = room;
  const seen = Object.fromEntries(names.map((name) => [name, room.snapshot([name]).moments[moment]]));
  const send = (name, line) => finished(room.changing({ id: crypto.randomUUID(), moment: seen[name], line }, [name]));
  expect([send('Cy', 'roll 1 1 4').ok, send('Cy', 'roll 1 1 4').code]).toEqual([true, 'moved-on']);
  const isTimely = (line, name) => room.isTimely({ line }, revision, [name]);
  expect([isTimely('124', 'Ben'), isTimely('undo', 'Ben'), isTimely('124', 'Cy')]).toEqual([true, false, false]);
  expect([send('Ada', 'roll').ok, send('Ben', '124').ok, send('Ben', '124').ok]).toEqual([true, true, false]);
});

test('a rematch keeps a seat that was handed to a bot, and a fixed seed gives the same next game', () => {
  const seeds = [7, 7, undefined].map((seed) => {
    const { room } = roomAt('ub', 'bot Ben', { seed });
    finished(room.applying('again', { request: { type: 'rematch' } }));
    expect(room.table.setup.bots).toEqual([null, expect.any(String), null]);
    return room.table.setup.seed;
  });
  expect(seeds).toEqual([seeds[1], expect.any(Number), undefined]);
  expect(seeds[0]).not.toBe(7);
});
