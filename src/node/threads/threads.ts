import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Thread, Work } from '../../lab/simulation/batches.js';
import { assetPath } from '../files/assets.js';

export function startThread(work: Work): Thread {
  const worker = new Worker(assetPath('dist', 'worker.cjs'), { workerData: work, execArgv: [] });
  return { tallies: once(worker, 'message').then(([tallies]) => tallies), stop: () => worker.terminate() };
}
