import { spawn, spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { tabulate, wrap } from '../../src/core/words/columns.ts';
import { BIN, workspace } from '../support/command.js';

/** util-linux's `script` gives the command a real terminal. */
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

const COMMAND = '"$NODE" "$BIN"';

function terminal(command, variables) {
  const { cwd, env } = workspace().settings;
  const child = spawn('script', ['-qc', `stty cols 80 rows 24; exec ${command}`, '/dev/null'], {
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
  const press = terminal(`${COMMAND} referee gtk`);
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

test.runIf(hasScript)('a guided start offers the balanced edition, which needs no house rule', async () => {
  const press = terminal(`${COMMAND} referee gtk`);
  await press('', 'For the balanced edition');
  await press('Balanced\r', 'Who is playing?');
  expect(await press('2\r', 'Red to roll> ')).toContain('Get The Key, balanced edition: Red and Blue');
});

test.runIf(hasScript).each([
  ['by itself', `${COMMAND} referee gtk --players 2 --rule start=corners`],
  ['below another program, as under npx', `sh -c '${COMMAND} referee gtk --players 2 --rule start=corners; exit'`],
])('Ctrl-Z and fg keep the game and the half-typed line, %s', async (_, command) => {
  const press = terminal('sh -i', { PS1: 'shell: ', ENV: undefined });
  await press(`${command}\r`, 'Red to roll> ');
  await press('442', '442');
  await press('\x1a', 'shell: ');
  await press('fg\r', '442');
  await press('23\r', '+6 energy');
});

test.each([
  ['Ada │ é', 7],
  ['e\u0301\u20dd', 1],
  ['李小龍', 6],
  ['ｶﾅ', 2],
  ['\u1112\u1161\u11ab', 2],
  ['น้ำ', 2],
  ['שָׁלוֹם', 4],
  ['⭐', 2],
  ['♥', 1],
  ['❤️', 2],
  ['1️⃣', 2],
  ['🇳🇴', 2],
  ['👍🏽', 2],
  ['👨‍👩‍👧', 2],
])('%s fills %i columns', (text, width) => {
  const rows = [text, 'x'.repeat(8)].map((name) => [name, '|']);
  expect(tabulate(rows)[0]).toBe(`${text}${' '.repeat(10 - width)}|`);
  expect(wrap(`${text} x`, width + 2)).toHaveLength(1);
  expect(wrap(`${text} x`, width + 1)).toHaveLength(2);
});

test.runIf(hasScript)('NO_COLOR is respected', async () => {
  const press = terminal(`${COMMAND} referee ub --players 2`, { NO_COLOR: '1' });
  expect((await press('', 'Red to roll the target> ')).replaceAll('\x1b', '^')).not.toMatch(/\^\[[\d;]*m/);
});
