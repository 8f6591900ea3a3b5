// Every example on a rule sheet can happen under the rules in force.
import { expect, test } from 'vitest';
import { pushExample } from '../../src/games/get-the-key/kit/sheet/push.ts';
import { played, swapRound } from '../../src/games/upperbound/kit/sheet/examples.ts';
import { getTheKey, rulesFor, upperBound } from '../../src/index.js';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

test.each([
  ['--edition tuned --rule spaces=4', 'upperbound-tuned', /steps for the win.*? and ends on 3\./],
  ['--rule spaces=4 --rule win-steps=5', 'upperbound', /steps for the win.*? and completes the lap\./],
])('with %s the swap example stays on the track', async (flags, folder, words) => {
  const space = workspace();
  space.run(`print ub ${flags} --only rules --out o`);
  expect((await readPdf(space.read(`o/${folder}/rules.pdf`, null))).text).toMatch(words);
});

test('the swap example ends the game only where a win always would', () => {
  for (const spaces of [4, 5, 6, 7, 8, 9, 10])
    for (const steps of [1, 2, 3, 4, 5])
      for (const swap of ['any', 'nearest', 'off']) {
        const rules = rulesFor(upperBound, { rules: { spaces, swap, 'win-steps': steps } });
        expect(Math.max(...played(rules, swapRound(rules))) === spaces).toBe(steps >= spaces);
      }
});

test.each([
  [{}, { start: [1, 1], from: [8, 2], pushed: [3, 2], shielded: [6, 2] }],
  [{ rocks: '5,2' }, { start: [1, 1], from: [7, 3], pushed: [2, 3], shielded: [5, 3] }],
  [
    { start: 'corners', 'start-cells': '20,6; 2,6' },
    { start: [20, 6], from: [13, 7], pushed: [18, 7], shielded: [15, 7] },
  ],
])('the push example under %j has a real start, and keeps off the rocks', (rules, cells) => {
  expect(pushExample(rulesFor(getTheKey, { rules }))).toMatchObject(cells);
});
