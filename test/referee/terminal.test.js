import { spawn, spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, workspace } from '../support/command.js';

/** util-linux's `script` gives the command a real terminal. */
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

function terminal(args, variables) {
  const { cwd, env } = workspace().settings;
  const child = spawn('script', ['-qc', `stty cols 80 rows 24; exec "$NODE" "$BIN" ${args}`, '/dev/null'], {
    cwd,
    env: { ...env, NODE: process.execPath, BIN, SHELL: '/bin/sh', TERM: 'xterm', NO_COLOR: undefined, ...variables },
  });
  onTestFinished(() => child.kill());
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    screen += chunk;
  });
  /** Presses some keys, waits for the answer to show, and gives all that was written since. */
  return async (keys, answer) => {
    screen = '';
    child.stdin.write(keys);
    await expect.poll(() => screen, { timeout: 30_000 }).toContain(answer);
    return screen;
  };
}

test.runIf(hasScript)('a terminal has a guided start, a prompt, a scoreboard, completion and history', async () => {
  const press = terminal('referee gtk');
  await press('', 'Players> ');
  await press('Ada,ada\r', 'duplicate');
  await press('Ada, Ben\r', 'Y/n> ');
  expect(await press('\r', 'Ada to roll> ')).toContain('\x1b[36mAda 0 energy on 1,1 │ Ben 0 energy on 21,13');
  await press('44223\r', 'Ada to act (2 steps)> ');
  await press('und', 'und');
  await press('\t', 'o ');
  await press('\r', 'Ada to roll> ');
  await press('\x1b[A\x1b[A', '44223');
  await press('\r', '+6 energy');
});

test.runIf(hasScript)('NO_COLOR is respected', async () => {
  const press = terminal('referee ub --players 2', { NO_COLOR: '1' });
  expect((await press('', 'Red to roll the target> ')).replaceAll('\x1b', '^')).not.toMatch(/\^\[[\d;]*m/);
});
