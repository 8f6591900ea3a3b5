import { closeSync, openSync, readlinkSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageProblem } from '../../core/problem.js';
import { startsLikeSave } from '../../referee/saves/json-lines.js';
import { hasSaveEnding } from '../saves/home.js';
import { ifPossible } from './failures.js';
import { realPath } from './real-path.js';

const MOST_LINKS = 40;
const OPENING_BYTES = 512;

/** Where a write would land, through links, even if the file or its folders are yet to be made. */
function landing(path: string, links = 0): string {
  const real = ifPossible(() => realPath(path));
  if (real !== undefined || dirname(path) === path) return real ?? resolve(path);
  const folder = landing(dirname(path), links);
  const link = links < MOST_LINKS ? ifPossible(() => readlinkSync(path)) : undefined;
  return link === undefined ? join(folder, basename(path)) : landing(resolve(folder, link), links + 1);
}

/** Two paths that share one of these may be one file: many disks ignore letter case and how accents are encoded. */
function identities(path: string): string[] {
  const stats = ifPossible(() => statSync(path, { bigint: true }));
  return [landing(path).normalize().toLowerCase(), ...(stats?.ino ? [`${stats.dev}:${stats.ino}`] : [])];
}

/** A save may have any name. */
export function holdsSave(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const file = openSync(path, 'r');
  try {
    const opening = Buffer.alloc(OPENING_BYTES);
    return startsLikeSave(opening.subarray(0, readSync(file, opening)));
  } finally {
    closeSync(file);
  }
}

/** Refuses an output that would replace a saved game, an input or another output. */
export function checkOutputs(outputs: readonly (string | undefined)[], inputs: readonly (string | undefined)[]): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : identities(path))));
  for (const path of outputs) {
    if (path === undefined) continue;
    const own = identities(path);
    // Windows drops the dots and spaces at the end of a name.
    const isSave = [path.replace(/[. ]+$/, ''), landing(path)].some(hasSaveEnding) || ifPossible(() => holdsSave(path));
    if (isSave || own.some((identity) => taken.has(identity))) {
      throw new UsageProblem(
        `Writing ${path} could replace a saved game or a file that this command uses. Choose another name.`,
      );
    }
    for (const identity of own) taken.add(identity);
  }
}
