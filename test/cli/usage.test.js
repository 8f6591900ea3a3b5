import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.js';

test.each([
  ['pritn', 2, 'Did you mean print?'],
  ['print --papr a4', 2, 'Did you mean --paper?'],
  ['print chess', 2, 'The games are'],
  ['print --paper leter', 2, 'Did you mean letter?'],
  ['print --only bord', 2, 'Did you mean board?'],
  ['print --back-offset 3', 2, 'two lengths'],
  ['print --rule strat=corners', 2, 'Did you mean start?'],
  ['print --rule spaces=101', 2, 'from 4 to 100'],
  ['print gtk --rule columns=101', 2, 'from 3 to 100'],
  ['print gtk --players 7', 2, '2 to 6 players'],
  ['print --watch', 2, '--design'],
  ['print --card-size 300x400', 1, 'The largest card that would fit is 197.3×284.3 mm'],
  ['print gtk --cell 500', 1, 'the limit for a PDF is 500'],
  ['print gtk --cell 3mm', 1, '--cell 8'],
  ['print gtk --margin 120', 1, 'Lower --margin'],
  ['print --paper 50x50 --only board', 1, 'A tile of the board needs 80×80 mm'],
  ['print gtk --players 6 --rule hand-size=6', 1, '6 hands of 6 need 36'],
  ['print my/design.yaml', 2, '--design my/design.yaml'],
  ['print gtk --back-offset 30,0', 1, 'The most that would fit'],
  ['print --format png --dpi 5000', 1, 'the limit is 100. The most that would fit is --dpi 1078'],
  ['print ub --only cards', 1, 'has no cards'],
  ['print --design none.yaml', 1, 'no such file'],
  ['roll gtk 4 4 7 2 3 --json', 2, 'not "7"'],
  ['check 7S --energy 9', 2, 'shield or a spade'],
  ['check A7', 2, '--energy'],
  ['referee gtk', 2, '--players'],
  ['referee gtk --players Ada,ada', 2, 'duplicate'],
  ['referee gtk --players 6 --rule hand-size=6', 1, '6 hands of 6 need 36'],
  ['simulate ub --games 100000001', 2, '100,000,000'],
  ['simulate ub --bots racre', 2, 'Did you mean racer?'],
  ['simulate ub --compare swap=any', 2, 'two values'],
  ['serve --resume --players 2', 2, "can't go with --players"],
])('%s exits with %i, names the cause and writes nothing', (args, status, cause) => {
  const space = workspace();
  const run = space.run(args);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(space.path())).toEqual([]);
});

test('--version is the package’s', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(workspace().run('--version').stdout).toBe(`${version}\n`);
});

test('help is in the order of the manual, and groups the many flags of print and simulate', () => {
  const headings = (args) =>
    workspace()
      .run(args)
      .stdout.match(/^[A-Z][^(\n]*(?=:$)/gm);
  expect(headings('--help')).toEqual(['Options', 'Print a game', 'Referee it', 'Change it', 'More', 'Examples']);
  expect(headings('print --help')).toEqual(expect.arrayContaining(['What to print', 'The board', 'The cards']));
  expect(headings('simulate --help')).toEqual(expect.arrayContaining(['Which rules', 'The games', 'The results']));
});
