import type { Work } from '../../core/bots.js';
import { Problem } from '../../core/problem.js';

/** How long work may run before the page or the server gets its turn. */
const SLICE_MS = 8;

/** Called between two slices of work. If it throws, the rest of that work is given up. */
export type AtPause = () => void | Promise<void>;

/** Does one piece of work at a time, in the order given, and in slices, so that thinking freezes nothing. */
export class Clerk {
  private queue: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  run<Result>(work: Work<Result>, atPause: AtPause): Promise<Result> {
    const done = this.queue.then(() => this.inSlices(work, atPause));
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** No more work is done, so that nothing is written to a save that has been closed. */
  stop(): void {
    this.isStopped = true;
  }

  private async inSlices<Result>(work: Work<Result>, atPause: AtPause): Promise<Result> {
    for (let began = performance.now(); ; ) {
      const step = this.isStopped ? work.throw(new Problem('The referee has stopped.')) : work.next();
      if (step.done) return step.value;
      if (performance.now() - began < SLICE_MS) continue;
      try {
        await atPause();
      } catch (error) {
        work.throw(error);
      }
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
  }
}
