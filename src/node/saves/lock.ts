import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fingerprint } from '../../core/fingerprint.js';
import { Problem } from '../../core/problem.js';
import { counted } from '../../core/words/phrases.js';
import { attempt, ifPossible } from '../files/failures.js';
import { processSpace, startMark, stillRuns } from '../files/processes.js';
import { realPath } from '../files/read.js';

const RENEW_MS = 10_000;
/** A lock whose holder can't be looked up, as on another computer, lapses when it goes so long without renewal. */
const LAPSE_MS = 30_000;
/** The process, its start and its host, then fingerprints of its process space and of the file's whole name. */
const HOLDER = /^(\d+)-(\d+)@([\w-]*)\.(\w*)\.(\w+)$/;

/** This process's own claims, since a server may come to one save by two names. */
const held = new Set<string>();

export interface Lock {
  /** Makes sure of the claim before a write. The file may have moved, or the lock lapsed while this process slept. */
  confirm(): void;
  release(): void;
}

/** The start of the file's name, short enough in any script to leave room for the rest. */
function lockPrefix(name: string): string {
  const letters = [...name].slice(0, 60);
  while (Buffer.byteLength(letters.join('')) > 120) letters.pop();
  return `.${letters.join('')}.lock-`;
}

/**
 * Each claimant makes a file whose name says who it is, and then looks for others. Nothing is shared,
 * so a kill can't leave half a lock and two claimants can't both win. Gives the path of the claim.
 */
function claim(path: string, real: string): string {
  const folder = dirname(real);
  const prefix = lockPrefix(basename(real));
  const host = hostname()
    .replace(/[^\w-]/g, '_')
    .slice(0, 64);
  const system = processSpace();
  const space = system === undefined ? '' : fingerprint(system);
  const file = fingerprint(basename(real));
  const own = join(folder, `${prefix}${process.pid}-${startMark()}@${host}.${space}.${file}`);
  if (held.has(own)) throw new Problem(`${path} is already open here.`);
  // The disk's clock stamps both locks, so the computers' clocks need not agree.
  const now = attempt(`lock ${path}`, () => {
    writeFileSync(own, '');
    return statSync(own).mtimeMs;
  });
  for (const name of ifPossible(() => readdirSync(folder)) ?? []) {
    const other = join(folder, name);
    const holder = name.startsWith(prefix) && other !== own && HOLDER.exec(name.slice(prefix.length));
    if (!holder) continue;
    const [, pid, mark = '', otherHost, otherSpace, otherFile] = holder;
    if (otherFile !== file) continue;
    const isHere = otherSpace ? otherSpace === space : otherHost === host;
    const runs = stillRuns(Number(pid), mark);
    const left = LAPSE_MS - Math.abs(now - (ifPossible(() => statSync(other).mtimeMs) ?? 0));
    if (!runs && ((isHere && runs === false) || left <= 0)) {
      ifPossible(() => rmSync(other));
      continue;
    }
    ifPossible(() => rmSync(own));
    const wait = runs ? '' : ` If it is gone, try again in ${counted(Math.ceil(left / 1000), 'second')}.`;
    throw new Problem(
      `${path} is already open in another printplay (process ${pid} on ${otherHost}). Quit that one first.${wait}`,
    );
  }
  held.add(own);
  return own;
}

/** Claims a file for this process, or throws a `Problem` that names its holder. */
export function lockFile(path: string): Lock {
  const locate = (): string => attempt(`open ${path}`, () => realPath(path));
  let real = locate();
  let own = claim(path, real);
  // `r+` never brings back a lock that another process has taken over.
  const renewal = setInterval(() => ifPossible(() => writeFileSync(own, '\n', { flag: 'r+' })), RENEW_MS).unref();
  return {
    confirm() {
      const found = locate();
      if (found === real && existsSync(own)) return;
      const before = own;
      held.delete(before);
      own = claim(path, found);
      real = found;
      if (before !== own) ifPossible(() => rmSync(before));
    },
    release() {
      clearInterval(renewal);
      held.delete(own);
      ifPossible(() => rmSync(own));
      ifPossible(() => rmSync(join(dirname(locate()), basename(own))));
    },
  };
}
