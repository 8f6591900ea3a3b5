import { linkSync, renameSync, rmSync } from 'node:fs';
import { Problem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { errorCode, ifPossible, reasonFor } from './failures.js';

/** A finished draft that is to take a file's place. */
export interface Swap {
  /** As the user knows it. */
  readonly path: string;
  /** Where that leads, past any symbolic links. */
  readonly target: string;
  /** Absent if the file is only to be removed. */
  readonly draft?: string;
  /** A free name under which the old file can wait. Absent if there is none to keep. */
  readonly spare?: string;
}

/** What the systems answer for a file that another program holds. */
const HELD = ['EBUSY', 'EPERM', 'EACCES'];
/** Virus scanners and indexers on Windows hold a new file for a moment. */
const PAUSES_MS = process.platform === 'win32' ? [20, 80, 200] : [];

function move(from: string, to: string, [pause, ...later]: readonly number[] = PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (pause === undefined || !HELD.includes(errorCode(error) ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    move(from, to, later);
  }
}

/** A second name leaves the file in place for its readers. Windows could not remove one from a file that is open. */
function linked(target: string, spare: string): boolean {
  if (process.platform === 'win32') return false;
  try {
    linkSync(target, spare);
    return true;
  } catch {
    return false;
  }
}

/** Undoes swaps, and describes any that it can't. */
function rollBack(changed: readonly Swap[]): string[] {
  return changed.flatMap(({ path, target, spare }) => {
    try {
      if (spare) move(spare, target);
      else rmSync(target, { force: true });
      return [];
    } catch {
      return [spare ? `The old ${path} could not be put back, and is now ${spare}.` : `The new ${path} remains.`];
    }
  });
}

function refusal(stuck: readonly Swap[], cause: unknown, leftovers: readonly string[]): Problem {
  const code = errorCode(cause) ?? String(cause);
  const paths = listed(stuck.map(({ path }) => path));
  const advice = HELD.includes(code) ? ` Close ${paths} in any viewer or editor, and try again.` : '';
  const outcome = leftovers.join(' ') || 'No file was changed.';
  return new Problem(`Can't write ${paths}: ${reasonFor(code)}.${advice} ${outcome}`, { cause });
}

/** Puts every draft in its place, or, if one won't go, leaves every old file in its own. */
export function swapAll(swaps: readonly Swap[]): void {
  const changed = new Set<Swap>();
  const stuck: Swap[] = [];
  let cause: unknown;
  const tryTo = (swap: Swap, step: () => void): void => {
    try {
      step();
      changed.add(swap);
    } catch (error) {
      stuck.push(swap);
      cause ??= error;
    }
  };
  // All are tried before any is replaced, so that one message names every file to close.
  for (const swap of swaps) {
    const { target, spare } = swap;
    if (spare && !linked(target, spare)) tryTo(swap, () => move(target, spare));
  }
  for (const swap of swaps) {
    const { draft, target } = swap;
    if (stuck.length === 0) tryTo(swap, () => (draft ? move(draft, target) : rmSync(target, { force: true })));
  }
  const leftovers = stuck.length > 0 ? rollBack([...changed]) : [];
  for (const swap of swaps) {
    const { spare } = swap;
    if (spare && !(leftovers.length > 0 && changed.has(swap))) ifPossible(() => rmSync(spare, { force: true }));
  }
  if (stuck.length > 0) throw refusal(stuck, cause, leftovers);
}
