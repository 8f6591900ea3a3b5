import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { demand } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import type { KitPlan } from '../../print/plan.js';
import { type PrintedKit, renderKit } from '../../print/render.js';
import { onThread } from '../threads/threads.js';
import { nodeHost, type OwnFiles } from './host.js';

/** A plan without its functions, which can't be sent to a thread. */
export interface KitWork {
  readonly game: string;
  readonly plan: Omit<KitPlan, 'game' | 'kit' | 'stopwatch' | 'options'>;
  readonly options: Omit<KitPlan['options'], 'host'>;
  readonly own: OwnFiles;
}

/**
 * A print is over before most optimised code would repay its compiling; docs/performance.md has the figure. Other
 * versions of V8 have other flags. A code cache belongs to one set of flags, so call this once all code is loaded.
 */
function optimiseLess(): void {
  if (process.versions.v8.startsWith('11.') && !process.env.PRINTPLAY_WRITE_CODE_CACHE)
    setFlagsFromString('--interrupt-budget=700000 --semi-space-growth-factor=16');
}

/** What a thread does. */
export async function renderWork({ game: id, plan, options, own }: KitWork): Promise<PrintedKit> {
  optimiseLess();
  const { game, kit } = demand(findEntry(id));
  return renderKit({ ...plan, game, kit: await kit(), options: { ...options, host: nodeHost(own) } });
}

/** The build's code cache takes only what the main thread has run. */
function usableCores(): number {
  return process.env.PRINTPLAY_WRITE_CODE_CACHE ? 1 : availableParallelism();
}

/** For the command, before it plans kits that no other print will follow. A thread would still have code to load. */
export function beforeLastKits(count: number): void {
  if (Math.min(count, usableCores()) === 1) optimiseLess();
}

/** For the command: the first kit is drawn here, and others on such cores as are spare. */
export async function renderKits(plans: readonly KitPlan[], own: OwnFiles): Promise<PrintedKit[]> {
  const cores = usableCores();
  const threads = plans.map(({ game, kit, stopwatch, options: { host, ...options }, ...plan }, index) =>
    index > 0 && index < cores ? onThread<PrintedKit>('print', { game: game.id, plan, options, own }) : undefined,
  );
  try {
    const kits: PrintedKit[] = [];
    for (const [index, plan] of plans.entries()) kits.push(await (threads[index]?.answer ?? renderKit(plan)));
    return kits;
  } finally {
    await Promise.all(threads.map((thread) => thread?.stop()));
  }
}
