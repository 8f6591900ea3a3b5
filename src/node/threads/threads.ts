import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { at, sum } from '../../core/lists.js';
import { type Subject, type Trial, tallyGames } from '../../lab/play.js';
import { addTally, type Tally } from '../../lab/tally.js';
import { assetPath } from '../files/assets.js';

/** Games that a thread takes at a time: enough to make taking cheap, few enough to finish together. */
const BATCH = 25;
const REPORT_MS = 100;

/** What every thread is given. */
export interface Work {
  readonly gameId: string;
  readonly trials: readonly Trial[];
  /** For each trial, in shared memory: how many of its games have been taken. */
  readonly taken: Int32Array;
}

/** Takes and plays batches until none is left, pausing after each. */
export function* takeBatches(subject: Subject, { trials, taken }: Work, tallies: readonly Tally[]): Generator<void> {
  for (const [index, trial] of trials.entries()) {
    for (
      let before = Atomics.add(taken, index, BATCH);
      before < trial.games;
      before = Atomics.add(taken, index, BATCH)
    ) {
      tallyGames(subject, trial, before + 1, Math.min(trial.games, before + BATCH), at(tallies, index));
      yield;
    }
  }
}

/** Plays every trial on this thread and `threads - 1` others. `progress` hears the share done so far. */
export async function runTrials(
  subject: Subject,
  trials: readonly Trial[],
  threads: number,
  progress?: (share: number) => void,
): Promise<Tally[]> {
  const work: Work = {
    gameId: subject.game.id,
    trials,
    taken: new Int32Array(new SharedArrayBuffer(4 * trials.length)),
  };
  const games = sum(trials.map((trial) => trial.games));
  const helpers = Math.min(threads, Math.ceil(games / BATCH)) - 1;
  const workers = Array.from(
    { length: helpers },
    () => new Worker(assetPath('dist', 'worker.cjs'), { workerData: work, execArgv: [] }),
  );
  const answers = Promise.allSettled(workers.map((worker) => once(worker, 'message')));
  try {
    const tallies = trials.map((): Tally => ({}));
    let reported = performance.now();
    for (const _ of takeBatches(subject, work, tallies)) {
      if (performance.now() - reported < REPORT_MS) continue;
      progress?.(sum(trials.map((trial, index) => Math.min(trial.games, Atomics.load(work.taken, index)))) / games);
      await setImmediate();
      reported = performance.now();
    }
    for (const answer of await answers) {
      if (answer.status === 'rejected') throw answer.reason;
      for (const [index, tally] of (answer.value[0] as Tally[]).entries()) addTally(at(tallies, index), tally);
    }
    return tallies;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
