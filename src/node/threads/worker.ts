import { parentPort, workerData } from 'node:worker_threads';
import { demand } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import type { Tally } from '../../lab/tally.js';
import { takeBatches, type Work } from './threads.js';

/** A simulation's extra thread: it plays batches until none is left, and sends back its tallies. */
async function work(given: Work): Promise<void> {
  const { game, study } = demand(findEntry(given.gameId));
  const tallies = given.trials.map((): Tally => ({}));
  for (const _ of takeBatches({ game, study: await study() }, given, tallies));
  parentPort?.postMessage(tallies);
}

void work(workerData as Work);
