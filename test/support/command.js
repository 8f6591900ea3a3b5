import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { runWarm } from './warm.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).bin.printplay);

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A fresh folder with its own data home, in which the command can be run. It goes when the test ends. */
export function workspace(files = {}, bin = BIN) {
  const folder = mkdtempSync(join(tmpdir(), 'printplay-'));
  const children = [];
  onTestFinished(async () => {
    await Promise.all(children.map((child) => child.stop('SIGKILL')));
    // A referee under a terminal outlives it by a moment, and tidies its own files.
    await vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), { timeout: 30_000 });
  });
  const path = (...names) => join(folder, ...names);
  const settings = {
    cwd: folder,
    env: { ...process.env, PRINTPLAY_HOME: path('home'), NODE_EXTRA_CA_CERTS: undefined },
  };
  const split = (args) => (typeof args === 'string' ? args.split(' ') : args);

  function write(name, data) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), data);
  }

  /** Runs the built command as a process, for when that is the point. */
  function runProcess(args, input = '') {
    return spawnSync(process.execPath, [bin, ...split(args)], { ...settings, input, encoding: 'utf8', maxBuffer: 1e9 });
  }

  /** Runs a command line in the quickest way. Another package's command needs a process. */
  function run(args, input = '') {
    return bin === BIN ? runWarm(split(args), input, settings) : runProcess(args, input);
  }

  /** Runs the command as if the disk filled up once a file has so many blocks. It needs `/bin/sh`. */
  function runOnFullDisk(blocks, args, input = '') {
    const limited = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, bin, ...split(args)];
    return spawnSync('/bin/sh', limited, { ...settings, input, encoding: 'utf8' });
  }

  /** A command that keeps running. `next` gives its next line of output, and `ask` types a line first. */
  function start(args) {
    const child = spawn(process.execPath, [bin, ...split(args)], settings);
    const closed = once(child, 'close');
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    child.stdin.on('error', () => {});
    const running = {
      child,
      errors: '',
      next: async () => (await lines.next()).value,
      async ask(line) {
        child.stdin.write(`${line}\n`);
        return JSON.parse(await running.next());
      },
      stop(signal = 'SIGTERM') {
        child.kill(signal);
        child.stdout.resume();
        return closed;
      },
    };
    child.stderr.on('data', (chunk) => {
      running.errors += chunk;
    });
    children.push(running);
    return running;
  }

  for (const [name, data] of Object.entries(files)) write(name, data);
  return {
    path,
    settings,
    write,
    read: (name, encoding = 'utf8') => readFileSync(path(name), encoding),
    run,
    runProcess,
    runOnFullDisk,
    start,
    /** The JSON answers to some typed lines. */
    answers: (args, lines) => jsonLines(run([...split(args), '--json'], lines.join('\n')).stdout),
  };
}

/** Starts `serve` on a free loopback port. */
export async function startServer(space, args) {
  const server = space.start(Array.isArray(args) ? ['serve', ...args] : `serve ${args}`.trim());
  const url = await server.next();
  if (!url) throw new Error(`The server did not start: ${server.errors}`);
  const { origin, searchParams } = new URL(url);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` };
  const call = (path, options = {}) =>
    fetch(`${origin}${path}`, { ...options, headers: { ...headers, ...options.headers } });
  async function post(path, body) {
    const response = await call(path, { method: 'POST', body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }
  const state = async () => (await call('/api/state')).json();
  const send = async (line) =>
    post('/api/command', { id: crypto.randomUUID(), revision: (await state()).revision, line });
  return { ...server, url, origin, call, post, state, send };
}
