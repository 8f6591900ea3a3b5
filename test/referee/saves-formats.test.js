import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ok } from '../../src/core/result.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { readSave } from '../../src/referee/saves/file.ts';
import { jsonLines, ROOT, workspace } from '../support/command.js';

const fixture = (name) => readFileSync(`${ROOT}/test/fixtures/saves/${name}.jsonl`, 'utf8');
const RESUME = 'resume game.jsonl';
const energies = ({ state }) => Object.fromEntries(state.players.map(({ name, energy }) => [name, energy]));

test('a save of format 1 is migrated by its first new line, and by nothing less', () => {
  const save = fixture('get-the-key-undone-1');
  const space = workspace({ 'game.jsonl': save });
  expect(space.answers(RESUME, ['status', 'log', 'nonsense']).map(({ ok }) => ok)).toEqual([true, true, false]);
  expect(space.read('game.jsonl')).toBe(save);
  space.answers(RESUME, ['note one', 'note two']);
  const [header, ...rows] = jsonLines(save);
  const notes = ['one', 'two'].map((text) => expect.objectContaining({ text }));
  const migrated = jsonLines(space.read('game.jsonl'));
  const typed = ({ actions, ...row }) => row;
  expect(migrated.map(typed)).toEqual([{ ...header, formatVersion: 3 }, ...rows.map(typed), ...notes]);
  expect(save).toContain('"seat"');
  expect(space.read('game.jsonl')).not.toContain('"seat"');
});

test('a save of format 1 keeps what it had to redo, and its seats stay with their players through the new lines', () => {
  const space = workspace({ 'game.jsonl': fixture('get-the-key-undone-1') });
  space.answers(RESUME, ['note migrated']);
  const [redone, spent] = space.answers(RESUME, ['redo 2', 'redo']);
  expect([redone.ok, spent.code]).toEqual([true, 'nothing-to-redo']);
  const lines = ['rename Zoë Zoe', 'leave Cy', 'join Dee', 'fix 3 set Zoë energy 8'];
  const answers = space.answers(RESUME, lines);
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  const { Zoë, ...others } = energies(redone);
  expect(energies(space.answers(RESUME, ['status'])[0])).toMatchObject({ ...others, Zoe: Zoë + 2 });
  expect(space.answers(RESUME, ['undo 4'])[0].state).toEqual(redone.state);
});

test('a later engine is told the rules revision that a save began under', () => {
  const later = { ...getTheKey, revision: 2, start: vi.fn(getTheKey.start) };
  expect(readSave(Buffer.from(fixture('get-the-key-1')), () => ok(later)).ok).toBe(true);
  expect(later.start).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ revision: 1 }));
});

test('seats under a header of format 2, as 0.1.0 left them when it migrated a save, are still those players', () => {
  const save = fixture('get-the-key-1');
  const statusOf = (text) => workspace({ 'game.jsonl': text }).answers(RESUME, ['status'])[0];
  expect(statusOf(save.replace('"formatVersion":1', '"formatVersion":2'))).toEqual({ ...statusOf(save), ok: true });
});
