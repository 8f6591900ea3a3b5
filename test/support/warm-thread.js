// The other side of warm.js: it stands in for the process round the command's own `main`.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { Readable } from 'node:stream';
import { workerData } from 'node:worker_threads';

// With a core to spare, a command would start cold threads of its own.
os.availableParallelism = () => 1;
syncBuiltinESMExports();
const { main } = await import('../../.build/tests/node/start/main.js');
const { COMMANDS } = await import('../../.build/tests/node/start/commands.js');

const { port, answered } = workerData;

function answer(outcome) {
  port.postMessage(outcome);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

/** In pieces of the size that a pipe gives. */
function* piped(input) {
  const bytes = Buffer.from(input);
  for (let at = 0; at < bytes.length; at += 65_536) yield bytes.subarray(at, at + 65_536);
}

process.on('uncaughtException', (error) => answer({ error }));

port.on('message', async ({ args, input, env }) => {
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    process[name].removeAllListeners('error').write = (text) => {
      output[name] += text;
      return true;
    };
  }
  Object.defineProperty(process, 'stdin', { value: Readable.from(piped(input)), configurable: true });
  Object.assign(process, { argv: [process.execPath, 'printplay', ...args], env, exitCode: 0 });
  await main(COMMANDS);
  process.emit('exit', process.exitCode);
  answer({ status: process.exitCode, ...output });
});
