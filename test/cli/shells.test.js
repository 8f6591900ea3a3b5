import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shellPath } from '../../src/node/terminal/shell.ts';
import { workspace } from '../support/command.js';

test.each([' ', ';'])('every list flag takes %j for its commas', (separator) => {
  const space = workspace();
  const run = (line, by) =>
    space.run(
      line.split(' ').map((word) => word.replaceAll(',', by)),
      'status',
    );
  for (const line of [
    'simulate gtk --players 2,3-4 --bots racer,random --compare start=free,corners --games 2 --workers 1 --json',
    'referee gtk --players Ada,Ben --rule key-rows=3,4,5 --no-save --json',
    'check P5 --energy 9 --shield S2,S1',
  ]) {
    expect(run(line, separator)).toMatchObject({ status: 0, stdout: run(line, ',').stdout });
  }
  expect(run('print ub --only board,pieces --back-offset 1,2', separator).status).toBe(0);
  expect(readdirSync(space.path('output/upperbound'))).toEqual(['.printplay', 'board.pdf', 'pieces.pdf']);
});

test.runIf(existsSync('/bin/sh')).each(['a/b.yaml', 'my game', "Zoë's (2)", '$HOME `x` "y" \\', '~', '#1', 'a;b&*!'])(
  'a POSIX shell reads the hint for %s as that path',
  (path) => {
    expect(execFileSync('/bin/sh', ['-c', `printf %s ${shellPath(path, 'linux')}`], { encoding: 'utf8' })).toBe(path);
  },
);

test.each([
  ['C:\\Users\\ZOE~1\\a.yaml', {}, 'C:\\Users\\ZOE~1\\a.yaml'],
  ['My Games\\a,b.yaml', {}, '"My Games\\a,b.yaml"'],
  ["Jo's $5", {}, "'Jo''s $5'"],
  ["Jo's $5", { PROMPT: '$P$G' }, '"Jo\'s $5"'],
  ['game\\a.yaml', { MSYSTEM: 'MINGW64' }, "'game\\a.yaml'"],
])('on Windows, %s with %j is written %s', (path, env, written) => {
  expect(shellPath(path, 'win32', env)).toBe(written);
});

test('a list that the shell split is met with advice to quote it', () => {
  const run = workspace().run('referee gtk --players Ada, Ben');
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('Put quotes round a list') });
});

test('init quotes the path in its hint', () => {
  expect(workspace().run(['init', 'ub', '--out', 'my game']).stdout).toMatch(/--design "my game.design\.yaml"\n/);
});

test.each([
  ['simulate ub --games 2 --workers 1 --json', 0],
  ['roll chess 1', 2],
  ['print --nonsense', 2],
])('with standard error closed, %s still ends with %i', async (args, status) => {
  const { child } = workspace().start(args);
  child.stderr.destroy();
  expect((await once(child, 'exit'))[0]).toBe(status);
});
