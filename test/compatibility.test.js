// Files that released versions wrote. Never edit or remove one: add new ones for each new format version.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, workspace } from './support/command.js';

const fixture = (...names) => join(ROOT, 'test', 'fixtures', ...names);
const SAVES = readdirSync(fixture('saves')).filter((name) => name.endsWith('.jsonl'));

/** How many lines and fixes a save has in effect, and how many wait to be redone. */
function depths(rows) {
  let [done, undone] = [0, 0];
  // A bot's line or a deal is undone with the line before it, and the first deal not at all.
  for (const { type, count = 1 } of rows.filter(({ follows, line }) => !follows && line !== 'deal')) {
    if (type === 'line' || type === 'fix') [done, undone] = [done + 1, 0];
    if (type === 'undo') [done, undone] = [done - count, undone + count];
    if (type === 'redo') [done, undone] = [done + count, undone - count];
  }
  return { done, undone };
}

test.each(SAVES)('the saved game %s reports, opens whole, and has all its undo and redo history', (name) => {
  const save = readFileSync(fixture('saves', name), 'utf8');
  const state = JSON.parse(readFileSync(fixture('saves', name.replace('.jsonl', '.state.json')), 'utf8'));
  const { done, undone } = depths(jsonLines(save));
  const space = workspace({ 'game.jsonl': save });
  expect(space.run('report game.jsonl').status).toBe(0);
  expect(space.read('game.jsonl')).toBe(save);
  const [opened, ...undos] = space.answers('resume game.jsonl', ['status', ...Array(done + 1).fill('undo')]);
  expect(opened.state).toMatchObject(state);
  expect(undos.map(({ ok }) => ok)).toEqual([...Array(done).fill(true), false]);
  const redos = space.answers('resume game.jsonl', Array(done + undone + 1).fill('redo'));
  expect(redos.map(({ ok }) => ok)).toEqual([...Array(done + undone).fill(true), false]);
  expect(redos[done - 1].state).toEqual(opened.state);
});

test.each([
  ['get-the-key-1', { rules: { 'key-rows': [3, 7, 11], columns: 23 }, deck: { length: 31, 30: { title: 'Bulwark' } } }],
  ['upperbound-1', { title: 'UpperBound', rules: { spaces: 24, swap: 'any', losers: 'back' } }],
])('the design %s opens whole', (name, design) => {
  const space = workspace();
  space.run(['referee', '--players', '2', '--save', 'game.jsonl', '--design', fixture('designs', name, 'design.yaml')]);
  expect(jsonLines(space.read('game.jsonl'))[0]).toMatchObject(design);
});
