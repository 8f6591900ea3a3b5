import { parentPort, workerData } from 'node:worker_threads';
import { demand } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import { playShare, type Work } from '../../lab/simulation/batches.js';

/** A simulation's extra thread: it plays batches until none is left, and sends back its tallies. */
async function work(given: Work): Promise<void> {
  const { game, study } = demand(findEntry(given.gameId));
  parentPort?.postMessage(playShare({ game, study: await study() }, given));
}

void work(workerData as Work);
