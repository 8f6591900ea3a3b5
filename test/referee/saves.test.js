import { existsSync, linkSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { loadSave, startGame } from '../../src/node/saves/games.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { formatHeader } from '../../src/referee/saves/format.ts';
import { formatRows } from '../../src/referee/saves/json-lines.ts';
import { jsonLines, workspace } from '../support/command.js';
import { setups, someLine } from '../support/playouts.js';

const NEW_GAME = 'referee gtk --players 2 --rule start=corners --save game.jsonl';
const RESUME = 'resume game.jsonl';

function savedGame(lines = ['44223', 'a2', 'e']) {
  const space = workspace();
  space.answers(NEW_GAME, lines);
  return space;
}

const stateOf = (space, args = RESUME) => space.answers(args, ['status'])[0].state;

test('a save has the complete rules, and then a timed row for each accepted line', () => {
  const space = savedGame(['44223', 'a9', 'status', 'note hm', 'undo']);
  const [header, ...rows] = jsonLines(space.read('game.jsonl'));
  expect(header).toMatchObject({ formatVersion: 3, rulesRevision: 1, game: 'get-the-key', players: ['Red', 'Blue'] });
  expect(header.rules).toMatchObject({ start: 'corners', push: 'columns', 'key-rows': [6, 8, 5, 9, 4, 10] });
  expect(Object.keys(header.rules)).toEqual(Object.keys(findGame('gtk').value.rulebook.declarations));
  expect(header.deck).toHaveLength(30);
  expect(rows.map(({ type }) => type)).toEqual(['line', 'note', 'undo']);
  expect(rows[0].actions).toEqual([{ type: 'roll', dice: [4, 4, 2, 2, 3] }]);
  for (const { time } of rows) expect(new Date(time).toISOString()).toBe(time);
});

test('undo and redo work across restarts, and the file only grows', () => {
  const space = savedGame();
  const before = space.read('game.jsonl');
  expect(space.answers(RESUME, ['undo', 'undo'])[1].state.discard).toEqual([]);
  expect(space.answers(RESUME, ['redo'])[0].state.discard).toEqual(['A2']);
  expect(space.read('game.jsonl').startsWith(before)).toBe(true);
});

test('by default each game gets a new file in the data folder, and resume finds the latest', () => {
  const space = workspace();
  expect(space.run('resume')).toMatchObject({ status: 1, stderr: expect.stringContaining('no saved game') });
  for (const players of ['A,B', 'C,D']) {
    expect(space.run(`referee ub --players ${players}`).stdout).toContain(space.path('home', 'saves'));
  }
  space.run('referee ub --players E,F --no-save');
  expect(readdirSync(space.path('home', 'saves'))).toHaveLength(2);
  expect(stateOf(space, 'resume').turn).toBe('C');
  space.run(NEW_GAME);
  expect(stateOf(space, 'resume').turn).toBe('Red');
});

test('an existing file is never overwritten', () => {
  const space = workspace({ 'game.jsonl': 'mine' });
  expect(space.run(NEW_GAME)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  expect(space.read('game.jsonl')).toBe('mine');
});

test.each([1, 7, 60, 400])('killed after %i answers with more on the way, it resumes with them all', async (count) => {
  const space = workspace();
  const referee = space.start(`${NEW_GAME} --json`);
  referee.child.stdin.write(Array.from({ length: 3000 }, (_, index) => `set red energy ${index + 1}\n`).join(''));
  for (let read = 0; read < count; read++) await referee.next();
  referee.child.kill('SIGKILL');
  let answered = count;
  while (await referee.next()) answered++;
  // Its output closes a moment before it is gone, and until then it holds the save.
  await referee.stop('SIGKILL');
  expect(stateOf(space).players[0].energy).toBeGreaterThanOrEqual(answered);
  expect(space.answers(RESUME, ['44223'])[0].ok).toBe(true);
});

test('a second writer is refused while the first lives', async () => {
  const space = workspace();
  const first = space.start(`${NEW_GAME} --json`);
  await first.ask('44223');
  expect(space.run(RESUME, 'e\n')).toMatchObject({ status: 1, stderr: expect.stringContaining('already open') });
  expect((await first.ask('a1')).ok).toBe(true);
  await first.stop('SIGKILL');
  expect(stateOf(space)).toMatchObject({ phase: 'act', discard: ['A1'] });
  expect(readdirSync(space.path()).filter((name) => name.includes('lock'))).toEqual([]);
});

test('a writer that came by another name never has its row overwritten', async () => {
  const space = workspace();
  const first = space.start(`${NEW_GAME} --json`);
  await first.ask('44223');
  linkSync(space.path('game.jsonl'), space.path('twin.jsonl'));
  space.answers('resume twin.jsonl', ['a1']);
  expect((await first.ask('a2')).code).toBe('not-saved');
  await first.stop();
  expect(stateOf(space).discard).toEqual(['A1']);
});

test('a save that is deleted during play is put back', async () => {
  const space = workspace();
  const referee = space.start(`${NEW_GAME} --json`);
  await referee.ask('44223');
  rmSync(space.path('game.jsonl'));
  await referee.ask('a1');
  await referee.stop();
  expect(stateOf(space).players[0].energy).toBe(5);
});

test('a torn last row is set aside with a message', () => {
  const space = savedGame();
  const whole = space.read('game.jsonl');
  space.write('game.jsonl', whole.slice(0, -9));
  const { stdout, stderr } = space.run(`${RESUME} --json`, 'a1\n');
  expect(stderr).toMatch(/last row \(4\) was torn.*game\.jsonl\.torn/);
  expect(jsonLines(stdout)[0].state.discard).toEqual(['A2', 'A1']);
  expect(space.read('game.jsonl.torn')).toBe(whole.slice(0, -9).split('\n').at(-1));
  expect(jsonLines(space.read('game.jsonl'))).toHaveLength(4);
});

test('a save reads the same with CRLF, a byte-order mark and no last line break', () => {
  const space = savedGame();
  space.write('game.jsonl', `\ufeff${space.read('game.jsonl').trimEnd().replaceAll('\n', '\r\n')}`);
  space.answers(RESUME, ['55123']);
  expect(stateOf(space).players.map(({ energy }) => energy)).toEqual([4, 5]);
});

test.each([
  ['is not JSON', (row) => row.slice(5)],
  ['has an impossible action', (row) => row.replace('"A2"', '"Z2"')],
  ['breaks the rules', (row) => row.replace('"A2"', '"A9"')],
])('a row further up that %s is named, and the good part offered', (_, spoil) => {
  const space = savedGame();
  const rows = space.read('game.jsonl').split('\n');
  const damaged = rows.with(2, spoil(rows[2])).join('\n');
  space.write('game.jsonl', damaged);
  expect(space.run(RESUME)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged at row 3.*resume game\.recovered\.jsonl/),
  });
  expect(space.read('game.jsonl')).toBe(damaged);
  expect(stateOf(space, 'resume game.recovered.jsonl')).toMatchObject({ phase: 'act', steps: 2 });
});

test.each([
  ['"formatVersion":3', '"formatVersion":4', 'newer save format version 4'],
  ['"formatVersion":3', '"formatVersion":"3"', 'formatVersion must be a number'],
  ['"rulesRevision":1', '"rulesRevision":9', 'newer rules revision 9'],
  ['"columns":23', '"columns":2', 'damaged in row 1'],
  ['"Blue"', '"\\u001b[2J"', 'control character'],
])('a header with %s changed to %s is refused', (from, to, cause) => {
  const space = savedGame();
  space.write('game.jsonl', space.read('game.jsonl').replace(from, to));
  expect(space.run(RESUME)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('a save past the limit is refused by name', () => {
  const space = savedGame();
  truncateSync(space.path('game.jsonl'), 50_000_001);
  expect(space.run(RESUME)).toMatchObject({ status: 1, stderr: expect.stringContaining('50 MB') });
});

test.runIf(existsSync('/bin/sh'))('when the file can grow no more, lines are refused and the game stands', () => {
  const space = savedGame([]);
  const input = Array.from({ length: 100 }, (_, index) => `set red energy ${index + 1}`).join('\n');
  const answers = jsonLines(space.runOnFullDisk(8, `${RESUME} --json`, input).stdout);
  const kept = answers.filter(({ ok }) => ok).length;
  expect(kept).toBeGreaterThan(0);
  expect(answers.at(-1)).toMatchObject({ code: 'not-saved', state: { players: [{ energy: kept }, {}] } });
  expect(jsonLines(space.read('game.jsonl'))).toHaveLength(1 + kept);
  expect(stateOf(space).players[0].energy).toBe(kept);
});

test.each(GAMES)('replaying any journal of $game.id gives the same state and history', async (entry) => {
  const { game } = entry;
  const notation = await entry.notation();
  const space = workspace();
  const replays = (setup, seed) => {
    const chance = chanceFor(seed, 1);
    const rows = [formatHeader(game, setup, new Date())];
    const table = {
      ...startGame(game, setup, false),
      notation,
      bots: { kinds: [] },
      keeper: { append: (row) => rows.push(row) },
    };
    for (let turn = 0; turn < 150; turn++) {
      const line = someLine(game, notation, table.history.state, chance);
      submit(table, chance.pick([line, line, line, chance.pick(['undo', 'redo', 'undo 2', 'redo 2', 'note x'])]));
    }
    space.write('game.jsonl', formatRows(rows));
    const { history } = loadSave(space.path('game.jsonl'), findGame);
    const gist = ({ state, moves, undone, notes }) => [state, moves.length, undone.length, notes];
    expect(gist(history)).toEqual(gist(table.history));
  };
  fc.assert(fc.property(setups(game), fc.nat(), replays), { seed: 1, numRuns: 30 });
});
