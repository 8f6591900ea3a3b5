import { execFileSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { errorCode, ifPossible } from './failures.js';

/** Node starts its clock a little after the system starts the process, and `ps` counts whole seconds. */
const START_SLACK_SECONDS = { before: 20, after: 2 };
const ASKING_MS = 5000;

/** Linux's record of a process, from its state letter on. Undefined on other systems. */
function statusFields(pid: number): string[] | undefined {
  if (process.platform !== 'linux') return undefined;
  const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  return status?.slice(status.lastIndexOf(')') + 2).split(' ');
}

/** Names the run of the system within which process ids mean the same. Only Linux tells. */
export function processSpace(): string | undefined {
  return ifPossible(
    () => readFileSync('/proc/sys/kernel/random/boot_id', 'latin1') + readlinkSync('/proc/self/ns/pid'),
  );
}

/** When this process started: in ticks since the boot on Linux, and elsewhere in seconds since 1970. */
export function startMark(): string {
  return statusFields(process.pid)?.[19] ?? String(Math.round(Date.now() / 1000 - process.uptime()));
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return false;
  }
  // A killed process lingers as a zombie until its parent notices.
  return statusFields(pid)?.[0] !== 'Z';
}

function ask(program: string, ...words: readonly string[]): string {
  return execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', timeout: ASKING_MS, windowsHide: true });
}

function secondsRunning(pid: number): number | undefined {
  const script = `[int]([DateTime]::UtcNow - (Get-Process -Id ${pid}).StartTime.ToUniversalTime()).TotalSeconds`;
  const answer = ifPossible(() =>
    process.platform === 'win32'
      ? ask('powershell.exe', '-NoProfile', '-NonInteractive', '-Command', script)
      : ask('ps', '-o', 'etime=', '-p', String(pid)),
  );
  // `ps` gives [[days-]hours:]minutes:seconds.
  const parts = /^\d[\d:-]*$/.exec(answer?.trim() ?? '')?.[0].split(/[:-]/);
  const units = [1, 60, 3600, 86_400];
  return parts?.reverse().reduce((total, part, place) => total + Number(part) * (units[place] ?? 0), 0);
}

/** Whether the process that gave a `startMark` still runs here, and not a later one with its id. Undefined if unknown. */
export function stillRuns(pid: number, mark: string): boolean | undefined {
  if (!isRunning(pid)) return false;
  const ticks = statusFields(pid)?.[19];
  if (ticks !== undefined) return ticks === mark;
  const age = statusFields(process.pid) ? undefined : secondsRunning(pid);
  if (age === undefined) return undefined;
  const late = Date.now() / 1000 - age - Number(mark);
  // Only a later start proves another process. An earlier one may come of a clock that was set.
  if (late > START_SLACK_SECONDS.after) return false;
  return late >= -START_SLACK_SECONDS.before || undefined;
}
