// Most tests run commands in a thread. These are the ones that no other test starts as a process.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

function filesIn(space) {
  const entries = readdirSync(space.path(), { recursive: true }).filter((name) => name.includes('.'));
  return Object.fromEntries(entries.map((name) => [name, space.read(name, 'base64')]));
}

const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr: stderr.replace(/Took \S+ s/, 'Took') });

test.each([
  ['roll gtk 44223', 0],
  ['check A7 --energy 6 --json', 1],
  ['odds ub', 0],
  ['init gtk --edition tuned', 0],
  ['calibrate', 0],
  ['print ub --only board --format png --dpi 20', 0],
  ['tune ub --vary spaces=4,5 --players 2 --games 20 --workers 1 --json', 0],
  ['print --design none.yaml', 1],
  ['pritn', 2],
])('the built command says and writes the same for %s, and exits with %i', (args, status) => {
  const [built, source] = [workspace(), workspace()];
  const expected = outcome(source.run(args));
  expect(expected.status).toBe(status);
  expect(outcome(built.runProcess(args))).toEqual(expected);
  expect(filesIn(built)).toEqual(filesIn(source));
});
