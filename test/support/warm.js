// A new process spends most of its time loading and compiling, so commands run one after another in a lasting thread.
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

const PATIENCE_MS = 120_000;

let thread;

function startThread() {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('./warm-thread.js', import.meta.url), {
    workerData: { port: port2, answered },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port, answered };
}

/** Waits for the command, and gives its `status`, `stdout` and `stderr` as spawnSync would. */
export function runWarm(args, input, { cwd, env }) {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  const before = process.cwd();
  // Threads share the working folder of their process.
  process.chdir(cwd);
  Atomics.store(answered, 0, 0);
  port.postMessage({ args, input, env });
  Atomics.wait(answered, 0, 0, PATIENCE_MS);
  process.chdir(before);
  const outcome = receiveMessageOnPort(port)?.message ?? { error: new Error(`${args.join(' ')} did not end.`) };
  if (!outcome.error) return outcome;
  thread = undefined;
  worker.terminate();
  throw outcome.error;
}
