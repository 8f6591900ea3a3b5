import fs from 'node:fs';
import { isAbsolute } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { fingerprint } from '../../src/core/fingerprint.ts';
import { dataHome } from '../../src/node/saves/home.ts';
import { lockFile } from '../../src/node/saves/lock.ts';
import { ROOT, workspace } from '../support/command.js';

const SAVE = fs.readFileSync(`${ROOT}/test/fixtures/inputs/evening.jsonl`, 'utf8');
const onLinux = test.runIf(process.platform === 'linux');
const onPosix = test.skipIf(process.platform === 'win32');

/** Loaded before the command, to make this computer look like another. */
const DISGUISE = `
const fs = require('node:fs');
if (process.env.AS_HOST) require('node:os').hostname = () => process.env.AS_HOST;
const { readFileSync } = fs;
if (process.env.NO_PROC) fs.readFileSync = (path, ...rest) => readFileSync(String(path).startsWith('/proc/') ? '' : path, ...rest);
`;

function computer() {
  const space = workspace({ 'g.jsonl': SAVE, 'disguise.cjs': DISGUISE });
  const become = (env) =>
    Object.assign(space.settings.env, { NODE_OPTIONS: `-r ${JSON.stringify(space.path('disguise.cjs'))}` }, env);
  const locks = () => fs.readdirSync(space.path()).filter((name) => name.includes('.lock-'));
  async function hold() {
    const holder = space.start('resume g.jsonl --json');
    await holder.ask('note held');
    return holder;
  }
  const age = () => fs.utimesSync(space.path(locks()[0]), 1, 1);
  return { ...space, become, locks, hold, age, second: () => space.runProcess('resume g.jsonl', 'note second') };
}

const REFUSED = { status: 1, stderr: expect.stringContaining('already open') };

describe('the lock', () => {
  onPosix.each(['SIGHUP', 'SIGTERM', 'SIGINT'])('goes when the referee dies of %s', async (signal) => {
    const { hold, locks } = computer();
    const holder = await hold();
    expect(locks()).toHaveLength(1);
    expect(await holder.stop(signal)).toEqual([null, signal]);
    expect(locks()).toEqual([]);
  });

  onLinux('follows its process, not the host name', async () => {
    const { become, hold, second, age } = computer();
    become({ AS_HOST: 'at-home' });
    const holder = await hold();
    become({ AS_HOST: 'at-the-cafe' });
    age();
    expect(second()).toMatchObject(REFUSED);
    await holder.stop('SIGKILL');
    expect(second().status).toBe(0);
  });

  test.runIf(fs.existsSync('/bin/ps'))('tells its process from a later one with that id, without /proc', async () => {
    const { become, hold, second, locks, path, age, write } = computer();
    become({ NO_PROC: '1' });
    const holder = await hold();
    age();
    expect(second()).toMatchObject(REFUSED);
    await holder.stop('SIGKILL');
    const [left] = locks();
    fs.rmSync(path(left));
    write(left.replace(/\d+-\d+@/, `${process.pid}-1000000000@`), '');
    expect(second().status).toBe(0);
    expect(locks()).toEqual([]);
  });

  test('of another computer holds while it is renewed, and then lapses', () => {
    const { write, second, age } = computer();
    write(`.g.jsonl.lock-4194000-77@elsewhere..${fingerprint('g.jsonl')}`, '');
    expect(second().stderr).toMatch(/process 4194000 on elsewhere.*try again in \d+ seconds/s);
    age();
    expect(second().status).toBe(0);
  });

  test('is renewed while it is held', () => {
    vi.useFakeTimers();
    const { path, locks, age } = computer();
    const lock = lockFile(path('g.jsonl'));
    age();
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    expect(Date.now() - fs.statSync(path(locks()[0])).mtimeMs).toBeLessThan(30_000);
    lock.release();
  });

  test('that was taken over stops its old holder from writing', async () => {
    const { hold, locks, path, start, read } = computer();
    const sleeper = await hold();
    fs.rmSync(path(locks()[0]));
    const taker = start('resume g.jsonl --json');
    await taker.ask('status');
    expect(await sleeper.ask('note late')).toMatchObject({ code: 'not-saved', say: REFUSED.stderr });
    expect((await taker.ask('note mine')).ok).toBe(true);
    expect(read('g.jsonl')).not.toContain('late');
  });

  test.each(['a', '李'])('is not shared by saves whose names start with seventy of %s', (letter) => {
    const [one, two] = ['1', '2'].map((end) => `${letter.repeat(70)}${end}.jsonl`);
    const space = workspace({ [one]: SAVE, [two]: SAVE });
    const lock = lockFile(space.path(one));
    expect([one, two].map((name) => space.runProcess(['resume', name]).status)).toEqual([1, 0]);
    lock.release();
  });
});

onLinux('a relative XDG_DATA_HOME is ignored', () => {
  vi.stubEnv('PRINTPLAY_HOME', '');
  vi.stubEnv('XDG_DATA_HOME', 'data');
  const ignored = dataHome();
  vi.stubEnv('XDG_DATA_HOME', '/data');
  expect([isAbsolute(ignored), ignored.endsWith('/.local/share/printplay'), dataHome()]).toEqual([
    true,
    true,
    '/data/printplay',
  ]);
  vi.unstubAllEnvs();
});
