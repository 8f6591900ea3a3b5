import { readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Problem } from '../../core/problem.js';
import { attempt, ifPossible } from './failures.js';
import { isRunning, startMark } from './processes.js';

const HOLDER = /^(\d+)-(\d+)@(.*)$/;

/**
 * Claims a file for this process and returns the way to release it.
 *
 * Each claimant makes an empty file whose name says who it is, and then looks for others. Nothing is
 * shared or rewritten, so a kill can't leave half a lock and two claimants can't both win.
 */
export function lockFile(path: string): () => void {
  const real = attempt(`open ${path}`, () => realpathSync(path));
  const folder = dirname(real);
  const prefix = `.${basename(real).slice(0, 60)}.lock-`;
  const host = hostname().replace(/[^\w-]/g, '_');
  const own = join(folder, `${prefix}${process.pid}-${startMark(process.pid)}@${host}`);
  attempt(`lock ${path}`, () => writeFileSync(own, ''));
  const release = (): void => {
    process.off('exit', release);
    ifPossible(() => rmSync(own));
  };
  process.on('exit', release);
  for (const name of readdirSync(folder)) {
    const other = join(folder, name);
    const [, pid, mark, otherHost] = (name.startsWith(prefix) && HOLDER.exec(name.slice(prefix.length))) || [];
    if (pid === undefined || other === own) continue;
    if (otherHost === host && !isRunning(Number(pid), mark)) {
      ifPossible(() => rmSync(other));
      continue;
    }
    release();
    throw new Problem(
      `${path} is already open in another printplay (process ${pid} on ${otherHost}). Quit that one first. If it is gone, delete the lock ${other}`,
    );
  }
  return release;
}
