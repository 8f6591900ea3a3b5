import { Problem } from '../../core/problem.js';
import { SHELF } from '../../web/shelf-names.js';
import { shelfUrl, wholeShelf } from '../shelf.js';
import type { FromWorker, Progress, ToWorker } from './messages.js';
import type { Jobs } from './worker/jobs.js';

interface Waiting {
  resolve(value: unknown): void;
  reject(problem: Problem): void;
}

/** The print stack, in a worker that starts with its first job. Every failure is a `Problem`. */
export class PrintWorker {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, Waiting>();
  private asked = 0;

  constructor(private readonly report?: (progress: Progress) => void) {}

  async run<Name extends keyof Jobs>(job: Name, ...about: Parameters<Jobs[Name]>): Promise<Done<Name>> {
    const id = this.asked++;
    this.wake().postMessage({ id, job, about } satisfies ToWorker);
    return (await new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }))) as Done<Name>;
  }

  /** Starts it ahead of a job that is sure to come. */
  wake(): Worker {
    this.worker ??= this.start();
    return this.worker;
  }

  /** Ends whatever it is doing at once, and frees its memory. */
  stop(why = 'The work was stopped.'): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(new Problem(why));
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(shelfUrl(SHELF.worker('start'), 'text/javascript'));
    worker.onerror = ({ message = 'it gave no reason' }) =>
      this.stop(`This browser could not do the work: ${message}.`);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.postMessage({ shelf: wholeShelf() } satisfies ToWorker);
    return worker;
  }

  private hear(message: FromWorker): void {
    if ('progress' in message) {
      this.report?.(message.progress);
      return;
    }
    const waiting = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if ('failure' in message) waiting?.reject(new Problem(message.failure));
    else waiting?.resolve(message.value);
  }
}

export type Done<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** For jobs that take a moment. A kit or a report gets a worker of its own, so that it holds up no board. */
export const SHARED_WORKER = new PrintWorker();
