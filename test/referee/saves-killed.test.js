import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findGame } from '../../src/games/index.ts';
import { readSave } from '../../src/referee/saves/file.ts';
import { jsonLines, ROOT, workspace } from '../support/command.js';

const FIRST_FORMAT = readFileSync(`${ROOT}/test/fixtures/inputs/evening.jsonl`);

/** Kills the command at its so-manyth change to the disk after it has read its line, half-way through if it is a write. */
const KILLER = `
const fs = require('node:fs');
let left = Number(process.env.KILL_AT);
let isArmed = false;
process.stdin.once('readable', () => { isArmed = true; });
for (const name of ['writeFileSync', 'fsyncSync', 'fdatasyncSync', 'chmodSync', 'renameSync', 'rmSync', 'truncateSync']) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    if (!isArmed || --left > 0) return real(file, ...rest);
    if (name === 'writeFileSync') real(file, rest[0].slice(0, rest[0].length / 2));
    process.kill(process.pid, 'SIGKILL');
  };
}`;

test('a kill at any step of a migration leaves the old save or the new, and nothing else for long', () => {
  const space = workspace({ 'killer.cjs': KILLER });
  const rows = jsonLines(FIRST_FORMAT.toString());
  const left = [];
  for (let step = 1; left.at(-1) !== 'finished'; step++) {
    space.write('games/g.jsonl', FIRST_FORMAT);
    Object.assign(space.settings.env, { NODE_OPTIONS: '-r ./killer.cjs', KILL_AT: step });
    const { status } = space.runProcess('resume games/g.jsonl --json', 'note new\n');
    const bytes = space.read('games/g.jsonl', null);
    const isOld = bytes.equals(FIRST_FORMAT);
    if (!isOld) {
      expect(jsonLines(bytes.toString())).toEqual([
        { ...rows[0], formatVersion: 3 },
        // Nobody changes seats in this game, so each player's id is their seat.
        ...JSON.parse(JSON.stringify(rows.slice(1)).replaceAll('"seat":', '"player":')),
        expect.objectContaining({ text: 'new' }),
      ]);
    }
    expect(readSave(bytes, findGame).ok).toBe(true);
    left.push(status === 0 ? 'finished' : isOld ? 'old' : 'new');
  }
  expect(left.join(' ')).toMatch(/^(old ){3,}(new )+finished$/);
  expect(readdirSync(space.path('games'))).toEqual(['g.jsonl']);
}, 60_000);
