// Eight devices on loopback: each follows the event stream, and they take turns to send a command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BIN, quantile, report, settings } from './measure.js';

const DEVICES = 8;
const COMMANDS = 1000;
const TURN = ['66666', 'a1', 'p1', 'e', 'reshuffle'];

const server = spawn(
  process.execPath,
  [BIN, ...'serve gtk --players 6 --rule start=corners --port 0'.split(' ')],
  settings,
);
try {
  const [address] = await once(createInterface({ input: server.stdout }), 'line');
  const { origin, searchParams } = new URL(address);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` };

  /** Returns a function that waits until this device has seen a revision. */
  async function device() {
    const reader = (await fetch(`${origin}/api/events`, { headers })).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    return async (revision) => {
      for (let seen = ''; !seen.includes(`"revision":${revision},`); ) seen += (await reader.read()).value;
    };
  }

  const devices = await Promise.all(Array.from({ length: DEVICES }, device));
  const times = { answered: [], 'on all eight screens': [] };
  for (let revision = 0; revision < COMMANDS; revision++) {
    const body = JSON.stringify({ id: `command ${revision}`, revision, line: TURN[revision % TURN.length] });
    const start = performance.now();
    const shown = Promise.all(devices.map((sees) => sees(revision + 1)));
    const answer = await (await fetch(`${origin}/api/command`, { method: 'POST', headers, body })).json();
    if (!answer.ok) throw new Error(answer.say);
    times.answered.push(performance.now() - start);
    await shown;
    times['on all eight screens'].push(performance.now() - start);
  }
  const ms = (values, share) => Number(quantile(values, share).toFixed(1));
  const rows = Object.entries(times).map(([name, values]) => [
    name,
    { 'median ms': ms(values, 0.5), '95% within ms': ms(values, 0.95) },
  ]);
  report(`${COMMANDS} commands, each saved to disk, with ${DEVICES} devices`, Object.fromEntries(rows));
} finally {
  server.kill();
}
