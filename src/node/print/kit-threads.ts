import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { parentPort, Worker } from 'node:worker_threads';
import { demand, Problem } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import type { PrintOptions } from '../../print/options.js';
import type { KitPlan } from '../../print/plan.js';
import { type PrintedKit, renderKit } from '../../print/render.js';
import { nodeHost, type OwnFiles } from './host.js';

/** A plan without its functions, which can't be sent to a thread. */
export interface KitWork {
  readonly game: string;
  readonly plan: Omit<KitPlan, 'game' | 'kit' | 'options'>;
  readonly options: Omit<PrintOptions, 'host'>;
  readonly own: OwnFiles;
}

type Outcome = { readonly kit: PrintedKit } | { readonly problem: string };

/**
 * A print is over before most optimised code would pay, and on Node 20 compiling it took two fifths of the CPU. Other
 * versions of V8 have other flags. A code cache belongs to one set of flags, so this waits until all code is loaded.
 */
function optimiseLess(): void {
  if (process.versions.v8.startsWith('11.') && !process.env.PRINTPLAY_WRITE_CODE_CACHE)
    setFlagsFromString('--interrupt-budget=700000 --semi-space-growth-factor=16');
}

/** What a thread does. */
export async function renderWork({ game, plan, options, own }: KitWork): Promise<void> {
  optimiseLess();
  const entry = demand(findEntry(game));
  try {
    const whole = { ...plan, game: entry.game, kit: await entry.kit(), options: { ...options, host: nodeHost(own) } };
    parentPort?.postMessage({ kit: await renderKit(whole) } satisfies Outcome);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    parentPort?.postMessage({ problem: error.message } satisfies Outcome);
  }
}

/** The thread runs the command's own launcher, and so has its code cache. */
function inThread(
  { game, kit, options: { host, ...options }, ...plan }: KitPlan,
  own: OwnFiles,
): () => Promise<PrintedKit> {
  const workerData: KitWork = { game: game.id, plan, options, own };
  const worker = new Worker(realpathSync(process.argv[1] ?? ''), { workerData, argv: ['print'], execArgv: [] });
  const answer = once(worker, 'message');
  // If an earlier kit is refused, nobody waits for this one.
  answer.catch(() => undefined);
  worker.unref();
  return async () => {
    worker.ref();
    const [outcome] = (await answer) as [Outcome];
    if ('problem' in outcome) throw new Problem(outcome.problem);
    return outcome.kit;
  };
}

/** For the command: the first kit is drawn here, and others on such cores as are spare. No print follows the last. */
export async function renderKits(plans: readonly KitPlan[], own: OwnFiles, isLast: boolean): Promise<PrintedKit[]> {
  // The build's code cache takes only what the main thread has run.
  const cores = process.env.PRINTPLAY_WRITE_CODE_CACHE ? 1 : availableParallelism();
  const jobs = plans.map((plan, index) => (index > 0 && index < cores ? inThread(plan, own) : () => renderKit(plan)));
  if (isLast && Math.min(plans.length, cores) === 1) optimiseLess();
  const kits: PrintedKit[] = [];
  for (const job of jobs) kits.push(await job());
  return kits;
}
