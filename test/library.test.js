import { spawnSync } from 'node:child_process';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { getTheKey, rulesFor } from '../src/index.ts';
import { ROOT } from './support/command.js';

test('the library’s example runs against the built package', () => {
  const { stdout, stderr } = spawnSync(process.execPath, ['docs/examples/library.js'], { cwd: ROOT, encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(stdout.trimEnd().split('\n')).toEqual([
    '6 energy, 2 steps',
    'not-enough-energy',
    'kit.pdf board.pdf cards.pdf pieces.pdf rules.pdf',
    expect.stringMatching(/^500 games finished, in a median of \d+ rounds$/),
  ]);
});

test('an action may name its player by seat, in turn order', () => {
  const started = getTheKey.start({ rules: rulesFor(getTheKey), players: ['Ada', 'Ben'] }).value;
  const { state } = getTheKey.apply(started, { type: 'order', totals: [9, 20] }).value;
  const action = { type: 'set-energy', seat: 0, energy: 7 };
  const { players } = getTheKey.view(getTheKey.apply(state, action).value.state);
  expect(players).toMatchObject([
    { name: 'Ben', energy: 7 },
    { name: 'Ada', energy: 0 },
  ]);
  expect(getTheKey.apply(state, { ...action, seat: 2 }).error.code).toBe('not-allowed');
  expect([0, 2].map((seat) => v.is(getTheKey.actionSchema(2), { ...action, seat }))).toEqual([true, false]);
});
