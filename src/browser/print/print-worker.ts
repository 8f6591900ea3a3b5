import { proxy, type Remote, wrap } from 'comlink';
import { Problem } from '../../core/problem.js';
import { SHELF } from '../../web/shelf-names.js';
import { shelfUrl, wholePage, wholeShelf } from '../shelf.js';
import type { PageCalls, Progress } from './messages.js';
import { readPicture } from './picture.js';
import type { Jobs } from './worker/main.js';

type Done<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Comlink keeps an error's name and message, but not its class. */
function asProblem(error: Error): Problem {
  return new Problem(error.name.endsWith('Problem') ? error.message : `This is a fault in printplay itself: ${error}`);
}

/** The print stack, in a worker that starts with its first job. Every failure is a `Problem`. */
export class PrintWorker {
  private started: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | undefined;
  /** Rejects each unanswered call, since a worker that has ended answers none. */
  private readonly waiting = new Set<(problem: Problem) => void>();

  constructor(private readonly report: (progress: Progress) => void = () => {}) {}

  run<Name extends keyof Jobs>(job: Name, ...about: Parameters<Jobs[Name]>): Promise<Done<Name>> {
    if (document.readyState === 'loading') return wholePage().then(() => this.run(job, ...about));
    return new Promise((resolve, reject) => {
      const answer: Promise<Done<Name>> = Reflect.apply(this.start()[job], undefined, about);
      this.waiting.add(reject);
      answer.then(resolve, (error) => reject(asProblem(error))).finally(() => this.waiting.delete(reject));
    });
  }

  /** Starts it ahead of a job that is sure to come. */
  wake(): void {
    void wholePage().then(() => this.start());
  }

  /** Ends whatever it is doing at once, and frees its memory. */
  stop(why = 'The work was stopped.'): void {
    this.started?.worker.terminate();
    this.started = undefined;
    for (const reject of this.waiting) reject(new Problem(why));
    this.waiting.clear();
  }

  private start(): Remote<Jobs> {
    if (this.started) return this.started.jobs;
    const worker = new Worker(shelfUrl(SHELF.worker('start'), 'text/javascript'));
    worker.onerror = ({ message = 'it gave no reason' }) =>
      this.stop(`This browser could not do the work: ${message}.`);
    const shelf = wholeShelf();
    worker.postMessage(shelf.get(SHELF.worker('print')));
    const jobs = wrap<Jobs>(worker);
    const page: PageCalls = { progress: this.report, readPicture };
    void jobs.connect(shelf, proxy(page));
    this.started = { worker, jobs };
    return jobs;
  }
}

/** For jobs that take a moment. A kit or a report gets a worker of its own, so that it holds up no board. */
export const SHARED_WORKER = new PrintWorker();
