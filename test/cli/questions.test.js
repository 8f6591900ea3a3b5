import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test.each([
  ['roll get-the-key 4 4 2 2 3', 0, { energy: 6, steps: 2 }],
  ['roll gtk 44223 --rule two-pairs=higher --rule free-move=equals', 0, { energy: 4, steps: 0 }],
  ['roll upperbound 4 6', 0, { target: 24 }],
  ['roll ub 222', 0, { sum: 6, step: 1, swap: true }],
  ['roll ub 46 114 425 264', 0, { target: 24, sums: [6, 11, 12], closest: [3] }],
  ['roll ub 23 112 125', 0, { closest: [1, 2] }],
  ['check A7 --energy 7', 0, { ok: true, energyLeft: 0 }],
  ['check A7 --energy 6', 1, { ok: false, code: 'not-enough-energy' }],
  ['check A11 --energy 20', 1, { code: 'card-unavailable' }],
  ['check push back 5 --energy 5 --shield S3 --shield S1', 0, { push: 1 }],
  ['check P5 --energy 5 --shield S9', 0, { push: 0 }],
  ['check A5 --energy 5 --shield S1', 1, { code: 'not-allowed' }],
  ['check S9 --energy 0 --rule shield=free', 0, { cost: 0 }],
  ['odds get-the-key', 0, { outcomes: 7776, energy: { 0: 2160, 18: 6 }, steps: { 6: 171 } }],
  ['odds gtk', 0, { means: { energy: expect.closeTo(3.1273, 4), steps: expect.closeTo(1.1775, 4) } }],
  ['odds gtk --rule free-move=exceeds', 0, { steps: expect.not.objectContaining({ 6: expect.anything() }) }],
  ['odds upperbound', 0, { targets: { 12: 4, 36: 1 }, sums: { 3: 1, 10: 27 } }],
])('%s', (args, status, answer) => {
  const run = workspace().run(`${args} --json`);
  expect(JSON.parse(run.stdout)).toMatchObject(answer);
  expect(run.status).toBe(status);
});

test.each([
  ['roll gtk 44225', /^Pairs of 4 and 2: \+6 energy, 4 free steps\.\n$/],
  ['check P5 --energy 9 --shield S2', /leaves 4\..*still goes 3 columns/],
  ['odds ub', /12 +4\/36 +11\.11% +█+/],
])('%s answers in words', (args, words) => {
  expect(workspace().run(args).stdout).toMatch(words);
});
