// Every extra thread runs the command's own launcher, and so has its code cache, and does one job.
import { once } from 'node:events';
import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { type Endpoint, expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Problem } from '../../core/problem.js';
import type { Thread, Work } from '../../lab/simulation/batches.js';
import type { Tally } from '../../lab/tally.js';
import { assetPath } from '../files/assets.js';

/** The adapter's types describe a module with a default export, but it is a bare function. */
const endpoint = nodeEndpoint as unknown as (port: Worker | MessagePort | null) => Endpoint;

/** Comlink keeps an error's name and message, but not its class. */
function rethrow(error: Error): never {
  throw error.name.endsWith('Problem') ? new Problem(error.message) : error;
}

/** The launcher picks a bundle by the command, and that bundle's entry point in `start` names the job. */
export function onThread<Answer>(command: 'print' | 'simulate', work: object): Thread<Answer> {
  const worker = new Worker(assetPath('dist', 'printplay.cjs'), { argv: [command], execArgv: [] });
  const job = wrap<(work: object) => unknown>(endpoint(worker));
  const ended = once(worker, 'exit').then(() => Promise.reject(new Error('a thread ended before its work was done')));
  const answer = Promise.race([job(work), ended]).catch(rethrow) as Promise<Answer>;
  // The caller may fail first, and then never waits for this.
  answer.catch(() => undefined);
  return { answer, stop: () => worker.terminate() };
}

/** The other side of `onThread`. */
export function answerWith(job: (work: never) => unknown): void {
  expose(job, endpoint(parentPort));
}

export function startThread(work: Work): Thread<readonly Tally[]> {
  return onThread('simulate', work);
}
