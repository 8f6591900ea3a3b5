import { at, sum } from '../../core/lists.js';
import { addTally, type Tally } from '../tally.js';
import { tallyDecisions } from './decisions.js';
import { type Subject, type Trial, tallyGame } from './play.js';

/** Games that a thread takes at a time: enough to make taking cheap, few enough to finish together. */
const BATCH = 25;
const REPORT_MS = 100;

/** What every thread is given. */
export interface Work {
  readonly gameId: string;
  readonly trials: readonly Trial[];
  /** For each trial, in memory that the threads share: how many of its games have been taken. */
  readonly taken: Int32Array;
}

/** A job that is under way on another thread. */
export interface Thread<Answer> {
  readonly answer: Promise<Answer>;
  stop(): Promise<unknown>;
}

/** Called with the share of the work that is done so far, from 0 to 1. */
export type Progress = (share: number) => void;

/** What the lab needs from its host. With no threads, every game is played on this one. */
export interface LabHost {
  /** Runs `playShare` on another thread. */
  readonly startThread?: (work: Work) => Thread<readonly Tally[]>;
  readonly progress?: Progress;
  /** Called when the trials are played and their ladders are next. Progress then starts again. */
  readonly beginLadder?: () => void;
}

/** Takes and plays batches until none is left, pausing after each game. */
function* takeBatches(subject: Subject, { trials, taken }: Work, tallies: readonly Tally[]): Generator<void> {
  for (const [index, trial] of trials.entries()) {
    const take = (): number => Atomics.add(taken, index, BATCH);
    let before = take();
    for (; before < trial.games; before = take()) {
      for (let number = before + 1; number <= Math.min(trial.games, before + BATCH); number++) {
        tallyGame(subject, trial, number, at(tallies, index));
        yield;
      }
    }
    // Only the first thread to find no games left takes this number.
    if (before < trial.games + BATCH && trial.ratesDecisions !== false)
      yield* tallyDecisions(subject, trial, at(tallies, index));
  }
}

/** The whole job of an extra thread. */
export function playShare(subject: Subject, work: Work): Tally[] {
  const tallies = work.trials.map((): Tally => ({}));
  for (const _ of takeBatches(subject, work, tallies));
  return tallies;
}

/** Runs long work to its end, pausing now and then to report progress and let the event loop run. */
export async function inSpells(steps: Iterable<void>, report: () => void): Promise<void> {
  let reported = performance.now();
  for (const _ of steps) {
    if (performance.now() - reported < REPORT_MS) continue;
    report();
    await new Promise((resolve) => setTimeout(resolve));
    reported = performance.now();
  }
}

/** Plays every trial on this thread and up to `threads - 1` others. */
export async function runTrials(
  subject: Subject,
  trials: readonly Trial[],
  threads: number,
  { startThread, progress }: LabHost,
): Promise<Tally[]> {
  const games = sum(trials.map((trial) => trial.games));
  const extra = startThread ? Math.min(threads, Math.ceil(games / BATCH)) - 1 : 0;
  // Most web pages may not share memory, and one thread has no need to.
  const taken = new Int32Array(new (extra > 0 ? SharedArrayBuffer : ArrayBuffer)(4 * trials.length));
  const work: Work = { gameId: subject.game.id, trials, taken };
  const others = startThread ? Array.from({ length: extra }, () => startThread(work)) : [];
  const answers = Promise.allSettled(others.map((thread) => thread.answer));
  try {
    const tallies = trials.map((): Tally => ({}));
    await inSpells(takeBatches(subject, work, tallies), () =>
      progress?.(sum(trials.map((trial, index) => Math.min(trial.games, Atomics.load(taken, index)))) / games),
    );
    for (const answer of await answers) {
      if (answer.status === 'rejected') throw answer.reason;
      for (const [index, tally] of answer.value.entries()) addTally(at(tallies, index), tally);
    }
    return tallies;
  } finally {
    await Promise.all(others.map((thread) => thread.stop()));
  }
}
