// Files that released versions wrote. Never edit or remove one: add new ones for each new format version.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, workspace } from './support/command.js';

const fixture = (...names) => join(ROOT, 'test', 'fixtures', ...names);
const SAVES = readdirSync(fixture('saves')).filter((name) => name.endsWith('.jsonl'));

test.each(SAVES)('the saved game %s opens whole, and can be undone to its start', (name) => {
  const save = readFileSync(fixture('saves', name), 'utf8');
  const state = JSON.parse(readFileSync(fixture('saves', name.replace('.jsonl', '.state.json')), 'utf8'));
  const lines = jsonLines(save).filter(({ type }) => type === 'line');
  const space = workspace({ 'game.jsonl': save });
  expect(space.run('report game.jsonl').status).toBe(0);
  const [opened, ...undos] = space.answers('resume game.jsonl', ['status', 'undo', ...lines.map(() => 'undo')]);
  expect(opened.state).toMatchObject(state);
  expect(undos.map(({ ok }) => ok)).toEqual([...lines.map(() => true), false]);
});

test.each([
  ['get-the-key-1', { rules: { 'key-rows': [3, 7, 11], columns: 23 }, deck: { length: 31, 30: { title: 'Bulwark' } } }],
  ['upperbound-1', { title: 'UpperBound', rules: { spaces: 24, swap: 'any', losers: 'back' } }],
])('the design %s opens whole', (name, design) => {
  const space = workspace();
  space.run(['referee', '--players', '2', '--save', 'game.jsonl', '--design', fixture('designs', name, 'design.yaml')]);
  expect(jsonLines(space.read('game.jsonl'))[0]).toMatchObject(design);
});
