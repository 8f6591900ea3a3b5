import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MOST_STREAMS } from '../../src/node/server/guards.ts';
import { jsonLines, startServer, workspace } from '../support/command.js';

const GAME = 'gtk --players 2 --rule start=corners --port 0';

/** Opens the event stream, and returns the way to wait for a revision's snapshot. */
async function follow(server) {
  const reader = (await server.call('/api/events')).body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  return async (revision) => {
    for (;;) {
      const snapshots = [...text.matchAll(/data: (.*)\n\n/g)].map(([, data]) => JSON.parse(data));
      const found = snapshots.find((snapshot) => snapshot.revision === revision);
      if (found) return found;
      text += (await reader.read()).value;
    }
  };
}

test('a command is answered as in the terminal, and every device follows', async () => {
  const server = await startServer(workspace(), GAME);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{24,}$/);
  const devices = [await follow(server), await follow(server)];
  const [inTerminal] = workspace().answers('referee gtk --players 2 --rule start=corners', ['44223']);
  expect(await server.send('44223')).toEqual({ ...inTerminal, status: 200, revision: 1 });
  expect(await server.send('a7')).toMatchObject({ status: 200, ok: false, code: 'not-enough-energy', revision: 1 });
  for (const sees of devices) expect((await sees(1)).table.state).toEqual(inTerminal.state);
});

test('of commands sent at the same moment one applies, and a repeated id gets its first answer', async () => {
  const server = await startServer(workspace(), GAME);
  await server.send('66666');
  const bodies = [1, 2, 3, 4].map((value) => ({ id: `tap ${value}`, revision: 1, line: `a${value}` }));
  const answers = await Promise.all(bodies.map((body) => server.post('/api/command', body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  const winner = answers.findIndex(({ status }) => status === 200);
  await server.send('e');
  expect(await server.post('/api/command', bodies[winner])).toEqual(answers[winner]);
  expect(await server.state()).toMatchObject({ revision: 3, state: { discard: [`A${winner + 1}`] } });
});

test('a game moves between the terminal and the server, and a restart keeps the address and the ids', async () => {
  const space = workspace();
  const first = await startServer(space, `${GAME} --save game.jsonl`);
  const body = { id: 'once', revision: 0, line: '44223' };
  const answer = await first.post('/api/command', body);
  expect(space.run('resume').stderr).toContain('already open');
  await first.stop('SIGKILL');
  space.answers('resume', ['a2']);
  const second = await startServer(space, '--resume game.jsonl');
  expect(second.url).toBe(first.url);
  expect(await second.post('/api/command', body)).toEqual(answer);
  expect(await second.state()).toMatchObject({ revision: 2, state: { steps: 4 } });

  expect(space.read('game.jsonl')).not.toContain(new URL(first.url).searchParams.get('token'));
  const [kept] = readdirSync(space.path('home', 'servers'));
  if (process.platform !== 'win32') expect(statSync(space.path('home', 'servers', kept)).mode & 0o777).toBe(0o600);
});

test('games are started, played again and resumed by id, with revisions that never repeat', async () => {
  const server = await startServer(workspace(), '--port 0');
  const ask = async (request) =>
    server.post('/api/game', { id: crypto.randomUUID(), revision: (await server.state()).revision, request });
  const fresh = { type: 'new', game: 'ub', players: ['A', 'B'], rules: { spaces: '8' }, hands: 'hidden', board: true };
  expect(await server.send('46')).toMatchObject({ status: 409, code: 'no-game' });
  expect(await ask({ ...fresh, players: ['A', 'a'] })).toMatchObject({
    status: 422,
    say: expect.stringContaining('duplicate'),
  });
  await ask(fresh);
  await server.send('46');
  expect(await ask({ type: 'rematch' })).toMatchObject({ revision: 3, state: { target: null } });
  const { saves } = await (await server.call('/api/lobby')).json();
  expect(saves).toMatchObject([{ id: expect.stringMatching(/^[0-9a-f]+$/), players: 'A and B' }]);
  expect(await ask({ type: 'resume', save: saves[0].id })).toMatchObject({ revision: 5, state: { target: 24 } });
});

test('no request can name a file', async () => {
  const space = workspace();
  space.run('referee ub --players 2 --save other.jsonl');
  const server = await startServer(space, GAME);
  const request = { type: 'resume', save: space.path('other.jsonl') };
  expect((await server.post('/api/game', { id: 'x', revision: 0, request })).status).toBe(422);
  for (const path of ['/other.jsonl', '/..%2fother.jsonl']) expect((await server.call(path)).status).toBe(404);
});

test('without the token there is only the page’s own code, and other sites get nothing', async () => {
  const server = await startServer(workspace(), GAME);
  const status = async (path, options) => (await fetch(server.origin + path, options)).status;
  for (const path of ['/', '/?token=x', '/api/state', '/api/events', '/api/log', '/api/lobby', '/api/board']) {
    expect([await status(path), await status(path, { headers: { Authorization: 'Bearer x' } })], path).toEqual([
      401, 401,
    ]);
  }
  const command = { method: 'POST', body: JSON.stringify({ id: 'x', revision: 0, line: '44223' }) };
  expect([await status('/api/command', command), await status('/page.js')]).toEqual([401, 200]);
  const foreign = await server.call('/api/command', { ...command, headers: { Origin: 'http://elsewhere.invalid' } });
  expect([foreign.status, foreign.headers.get('Access-Control-Allow-Origin')]).toEqual([403, null]);
  expect((await server.state()).revision).toBe(0);
  expect((await fetch(server.url)).headers.get('Content-Security-Policy')).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
});

test('a bad or oversized body is refused with the cause', async () => {
  const server = await startServer(workspace(), GAME);
  expect((await server.call('/api/command', { method: 'POST', body: '{' })).status).toBe(400);
  expect(await server.post('/api/command', { id: 'x', line: 'e' })).toMatchObject({
    status: 400,
    say: expect.stringContaining('revision'),
  });
  expect(await server.send('x'.repeat(16_000))).toMatchObject({ status: 413, say: expect.stringContaining('16 kB') });
  expect((await server.send('44223')).ok).toBe(true);
});

test('open streams are limited, and a closed one frees its place', async () => {
  const server = await startServer(workspace(), GAME);
  const open = () => server.call('/api/events');
  const streams = await Promise.all(Array.from({ length: MOST_STREAMS }, open));
  expect((await open()).status).toBe(429);
  await streams.pop().body.cancel();
  await expect.poll(async () => (await open()).status, { timeout: 30_000 }).toBe(200);
  expect(streams.every(({ status }) => status === 200)).toBe(true);
});

test.runIf(existsSync('/proc/net/tcp')).each([
  ['', '0100007F', /add --lan/],
  [' --lan', '00000000', /[▀▄█]{5}/],
])('with "%s" it listens on the address %s', async (flag, address, nextLines) => {
  const server = await startServer(workspace(), `${GAME}${flag}`);
  const port = Number(new URL(server.url).port).toString(16).toUpperCase().padStart(4, '0');
  expect(readFileSync('/proc/net/tcp', 'utf8')).toContain(`${address}:${port} 00000000:0000 0A`);
  expect((await server.next()) + (await server.next())).toMatch(nextLines);
});

test('a revoked token stays revoked, whichever save is resumed', async () => {
  const space = workspace();
  const tokenOf = ({ url }) => new URL(url).searchParams.get('token');
  const first = await startServer(space, `${GAME} --save earlier.jsonl`);
  await first.post('/api/game', { id: 'again', revision: 0, request: { type: 'rematch' } });
  await first.stop();
  const renewed = await startServer(space, '--resume --new-token');
  await renewed.stop();
  const kept = await startServer(space, '--resume');
  await kept.stop();
  expect(kept.url).toBe(renewed.url);
  const earlier = await startServer(space, '--resume earlier.jsonl');
  const old = { headers: { Authorization: `Bearer ${tokenOf(first)}` } };
  expect([(await earlier.call('/api/state', old)).status, (await earlier.call('/api/state')).status]).toEqual([
    401, 200,
  ]);
  expect(tokenOf(renewed)).not.toBe(tokenOf(first));
});

test('a person who opens any address is never shown JSON', async () => {
  const server = await startServer(workspace(), GAME);
  const { search } = new URL(server.url);
  for (const [path, status, type] of [
    ['/index.html', 401, 'text/html'],
    ['/play/here?token=old', 401, 'text/html'],
    [`/index.html${search}`, 200, 'text/html'],
    [`/nothing${search}`, 404, 'text/plain'],
    [`/api/state${search}`, 401, 'text/plain'],
  ]) {
    const response = await fetch(server.origin + path, { headers: { Accept: 'text/html,*/*' } });
    expect([response.status, response.headers.get('Content-Type').split(';')[0]], path).toEqual([status, type]);
  }
});

test.each([false, true])('--resume is suggested only if a game was started (%s)', async (isStarted) => {
  const server = await startServer(workspace(), '--port 0');
  const request = { type: 'new', game: 'ub', players: ['A', 'B'], rules: {} };
  await (isStarted ? server.post('/api/game', { id: 'new', revision: 0, request }) : server.state());
  server.child.kill('SIGTERM');
  let said = '';
  for (let line = ''; line !== undefined; line = await server.next()) said += line;
  expect([said.includes('Ctrl-C stops'), said.includes('--resume')]).toEqual([true, isStarted]);
});

test('after a restart, a rematch keeps its answer, and feedback reaches the game that was played, once', async () => {
  const space = workspace();
  const first = await startServer(space, 'ub --players Ada,Ben --port 0 --save played.jsonl');
  for (const line of ['set Ben space 15', '46 124 566']) await first.send(line);
  const moment = (await (await first.call('/api/snapshot')).json()).moments.game;
  const rematch = { id: 'lost', moment, request: { type: 'rematch' } };
  const late = { id: 'late', moment, line: 'feedback fun=1' };
  const { ok, say, revision } = await first.post('/api/game', rematch);
  expect(say).toContain('A rematch has started. UpperBound, which Ben won, is saved under Menu → Games.');
  await first.post('/api/command', late);
  await first.stop('SIGKILL');

  const second = await startServer(space, '--resume');
  expect(await second.post('/api/game', rematch)).toMatchObject({ ok, say, revision });
  for (const body of [late, { ...late, id: 'later', line: 'feedback fun=2' }])
    expect((await second.post('/api/command', body)).ok).toBe(true);
  expect(await second.send('feedback fun=3')).toMatchObject({ ok: true, revision });
  expect(jsonLines(space.read('played.jsonl')).flatMap(({ answers }) => answers?.fun ?? [])).toEqual([1, 2, 3]);
});
