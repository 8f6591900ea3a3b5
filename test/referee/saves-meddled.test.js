import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { entryOf, findGame } from '../../src/games/index.ts';
import { loadSave, resumeGame } from '../../src/node/saves/games.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { jsonLines, ROOT, workspace } from '../support/command.js';

const input = (name) => fs.readFileSync(`${ROOT}/test/fixtures/inputs/${name}`);
const PLAIN = input('evening.jsonl').toString();
const notesIn = (path) => loadSave(path, findGame).history.notes.map(({ text }) => text);

/** A saved game, opened in this process as `resume` opens it. */
async function open(bytes = PLAIN, prepare = () => {}) {
  const space = workspace({ 'games/g.jsonl': bytes });
  process.env.PRINTPLAY_HOME = space.path('home');
  const path = prepare(space) ?? space.path('games/g.jsonl');
  const told = [];
  const playthrough = resumeGame(path, findGame, (warning) => told.push(warning));
  onTestFinished(playthrough.keeper.close);
  const table = { ...playthrough, notation: await entryOf(playthrough.game).notation(), bots: { kinds: [] } };
  const before = table.history.notes.length;
  const note = (text) => submit(table, `note ${text}`);
  return { space, path, told, table, note, notes: (file = path) => notesIn(file).slice(before) };
}

function replace(path, change) {
  fs.renameSync(path, `${path}~`);
  fs.writeFileSync(path, change(fs.readFileSync(`${path}~`, 'utf8')));
}

const wide = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['replaced by a copy', (path) => replace(path, (text) => text)],
  ['replaced by an older copy', (path) => replace(path, (text) => text.replace(/.*\n$/, ''))],
  ['replaced by the file as it was opened', (path) => replace(path, () => PLAIN)],
  ['replaced by a copy cut short', (path) => replace(path, (text) => text.slice(0, -9))],
  ['saved again as UTF-16 with CRLF', (path) => replace(path, (text) => wide(text.replaceAll('\n', '\r\n')))],
  ['emptied', (path) => fs.truncateSync(path)],
  ['moved away', (path) => fs.renameSync(path, `${path}~`)],
  ['moved with its folder', (_, space) => fs.renameSync(space.path('games'), space.path('moved'))],
  ['deleted with its folder', (_, space) => fs.rmSync(space.path('games'), { recursive: true })],
])('a save that is %s gets every answered line at its path', async (_, meddle) => {
  const { space, path, table, note, notes } = await open();
  note('one');
  meddle(path, space);
  expect(note('two').kind).toBe('told');
  expect(notes()).toEqual(['one', 'two']);
  expect(() => resumeGame(path, findGame)).toThrow('already open');
  fs.rmSync(space.path('moved'), { recursive: true, force: true });
  meddle(path, space);
  table.keeper.close();
  expect(notes()).toEqual(['one', 'two']);
});

const editInPlace = (path) => fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('"one"', '"uno"'));
const LONG = PLAIN + '{"time":"2026-12-26T04:00:00.000Z","type":"note","text":"filler"}\n'.repeat(5000);

test.each([
  ['edited in place to the same size', PLAIN, editInPlace],
  ['long, and edited in place', LONG, (path) => [editInPlace(path), fs.utimesSync(path, 1, 1)]],
  ['replaced by a different copy', PLAIN, (path) => replace(path, (text) => text.replace('"one"', '"another"'))],
  ['replaced by something else', PLAIN, (path) => replace(path, () => 'my shopping list')],
])('a save that is %s is left alone, and the game is kept beside it', async (_, bytes, meddle) => {
  const { space, path, note, notes } = await open(bytes);
  note('zero');
  note('one');
  meddle(path);
  const theirs = fs.readFileSync(path, 'utf8');
  for (const reply of [note('two'), note('two')]) {
    expect(reply).toMatchObject({
      code: 'not-saved',
      lines: [expect.stringContaining('g.rescued.jsonl'), expect.any(String)],
    });
  }
  expect(fs.readFileSync(path, 'utf8')).toBe(theirs);
  expect(notes(space.path('games/g.rescued.jsonl'))).toEqual(['zero', 'one']);
  fs.rmSync(path);
  note('two');
  expect(notes()).toEqual(['zero', 'one', 'two']);
});

test('a longer copy keeps its rows, and the line is refused', async () => {
  const { path, note, notes } = await open();
  note('one');
  replace(path, (text) => text + text.match(/.*\n$/)[0].replace('one', 'theirs'));
  expect(note('two').lines[0]).toContain('another program added to it');
  expect(notes()).toEqual(['one', 'theirs']);
});

test('a referee whose working folder moves goes on saving there, and resume finds it', async () => {
  const space = workspace({ 'here/g.jsonl': PLAIN });
  const home = space.settings.cwd;
  space.settings.cwd = space.path('here');
  const referee = space.start('resume g.jsonl --json');
  await referee.ask('note one');
  fs.renameSync(space.path('here'), space.path('there'));
  await referee.ask('note two');
  await referee.stop();
  space.settings.cwd = home;
  expect(fs.readdirSync(space.path('there'))).toEqual(['g.jsonl']);
  expect(space.answers('resume', ['log'])[0].say).toMatch(/one.*two/s);
  expect(fs.existsSync(space.path('here'))).toBe(false);
});

const NAMED = PLAIN.replaceAll('Ada', 'Zoë');
const indented = (text) => jsonLines(text).map((row) => `${JSON.stringify(row, null, 2)}\n`);

test.each([
  ['UTF-16', input('utf16.jsonl'), 'Ada'],
  ['big-endian UTF-16', Buffer.from(`\ufeff${NAMED}`, 'utf16le').swap16(), 'Zoë'],
  ['lines that end in CR', NAMED.replaceAll('\n', '\r'), 'Zoë'],
  ['a closing Ctrl-Z', `${NAMED}\x1a`, 'Zoë'],
  ['a Ctrl-Z on its last row', `${NAMED.trimEnd()}\x1a`, 'Zoë'],
  ['indented rows', `\ufeff${indented(NAMED).join('')}`, 'Zoë'],
])('a save with %s opens whole, and is UTF-8 from its first new row', async (_, bytes, name) => {
  const { path, told, table, note, notes } = await open(bytes);
  const rows = table.history.rowCount;
  expect(told).toEqual([]);
  expect(fs.readFileSync(path).equals(Buffer.from(bytes))).toBe(true);
  note('李');
  const text = new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(path));
  expect(text.trim().split(/[\r\n]+/)).toHaveLength(rows + 2);
  expect([loadSave(path, findGame).setup.players[0], notes()]).toEqual([name, ['李']]);
});

test.each([
  ['Windows-1252', input('ansi.jsonl'), 1],
  ['UTF-16 with no mark', Buffer.from(NAMED, 'utf16le'), 1],
  [
    'Windows-1252 in its last row alone',
    Buffer.from(`${PLAIN}{"time":"2026-12-26T04:00:00Z","type":"note","text":"é"}`, 'latin1'),
    jsonLines(PLAIN).length + 1,
  ],
])('a save in %s is refused at its row, and left alone', (_, bytes, row) => {
  const path = workspace({ 'game.jsonl': bytes }).path('game.jsonl');
  expect(() => resumeGame(path, findGame)).toThrow(`is not UTF-8 text at row ${row}. Save it as UTF-8`);
  expect(fs.readFileSync(path).equals(bytes)).toBe(true);
});

test('a last row that is torn in the middle of a letter is set aside, though U+FFFD was typed earlier', async () => {
  const row = (text) => Buffer.from(`{"time":"2026-12-26T04:00:00Z","type":"note","text":"${text}"}\n`);
  const { told, path } = await open(Buffer.concat([Buffer.from(NAMED), row('\ufffd'), row('李').subarray(0, -4)]));
  expect([told, notesIn(path).at(-1)]).toEqual([[expect.stringContaining('torn')], '\ufffd']);
});

test.each([
  ['within a letter', Buffer.from(`${NAMED}{"text":"é`).subarray(0, -1)],
  ['into zeros', `${NAMED}\0\0\0\0`],
  ['in UTF-16', wide(`${NAMED}{"text":"é`).subarray(0, -1)],
])('a last row torn %s spoils no name', async (_, bytes) => {
  const { path, told, note, notes } = await open(bytes);
  note('on');
  expect(told).toEqual([expect.stringContaining('was torn')]);
  expect([loadSave(path, findGame).setup.players[0], notes()]).toEqual(['Zoë', ['on']]);
});

test.skipIf(process.platform === 'win32')('a rewritten save keeps its link and its permissions', async () => {
  const { space, path, note, notes } = await open(wide(PLAIN), (space) => {
    fs.chmodSync(space.path('games/g.jsonl'), 0o660);
    fs.symlinkSync('games/g.jsonl', space.path('link.jsonl'));
    return space.path('link.jsonl');
  });
  note('one');
  expect([fs.lstatSync(path).isSymbolicLink(), fs.statSync(path).mode & 0o777]).toEqual([true, 0o660]);
  fs.rmSync(space.path('games/g.jsonl'));
  note('two');
  expect(notes(space.path('games/g.jsonl'))).toEqual(['one', 'two']);
});
