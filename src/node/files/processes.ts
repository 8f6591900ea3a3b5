import { readFileSync } from 'node:fs';
import { errorCode, ifPossible } from './failures.js';

/** Linux's record of a process, from its state letter on. Undefined on other systems. */
function statusFields(pid: number): string[] | undefined {
  const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  return status?.slice(status.lastIndexOf(')') + 2).split(' ');
}

/** When a process started, which tells it from a later one with the same id. `0` where that is unknown. */
export function startMark(pid: number): string {
  return statusFields(pid)?.[19] ?? '0';
}

export function isRunning(pid: number, mark = '0'): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return false;
  }
  // A killed process lingers as a zombie until its parent notices.
  if (statusFields(pid)?.[0] === 'Z') return false;
  return mark === '0' || [mark, '0'].includes(startMark(pid));
}
