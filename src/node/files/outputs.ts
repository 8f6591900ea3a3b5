// The one way in which a command writes where the user points it.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Problem, UsageProblem } from '../../core/problem.js';
import { someOf } from '../../core/words/phrases.js';
import { startsLikeSave } from '../../referee/saves/json-lines.js';
import { hasSaveEnding } from '../saves/home.js';
import { onDisk } from './disk.js';
import { ifPossible } from './failures.js';
import { realPath } from './read.js';
import { isUnrecordedOutput } from './unrecorded.js';
import { type OutputFile, replaceFiles } from './write.js';

export const RECORD_ENDING = '.printplay';
const OPENING_BYTES = 512;
const MOST_NAMED = 5;

/** What a run may replace beyond its own earlier output, and what it never may. */
export interface Permit {
  readonly force?: boolean;
  readonly inputs?: readonly (string | undefined)[];
}

/** A line of a record: printplay wrote these bytes under this name. */
export interface Entry {
  readonly name: string;
  readonly sha256: string;
  /** What the file was made from, for the command that wrote it to read back. */
  readonly origin?: unknown;
}

/** A folder to write in. */
export interface Place {
  readonly folder: string;
  /** The hidden file there that lists what we wrote. Without one, the files are the user's as soon as they are written. */
  readonly record?: string;
}

export interface Output extends Place {
  /** Each path starts from the folder. */
  readonly files: readonly OutputFile[];
  readonly origin?: unknown;
  /** Earlier files of ours that stay, and those that go. */
  readonly kept?: readonly Entry[];
  readonly removed?: readonly Entry[];
}

/** For a kit or the app. */
export function ownFolder(folder: string): Place {
  return { folder, record: RECORD_ENDING };
}

/** A file by itself has a record by itself, so that runs which share a folder can't lose each other's entries. */
export function singleFile(path: string, data: OutputFile['data'] = ''): Output {
  if (path.endsWith('/') || path.endsWith('\\')) throw new Problem(`Can't write ${path}: that names a folder.`);
  const name = basename(path);
  return { folder: dirname(path), record: `.${name}${RECORD_ENDING}`, files: [{ path: name, data }] };
}

export function sha256(data: OutputFile['data']): string {
  return createHash('sha256').update(data).digest('hex');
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

/** The same for every name of one file, whatever its links and letter case. Undefined where there is no file. */
export function fileIdentity(path: string): string | undefined {
  const stats = ifPossible(() => statSync(path, { bigint: true }));
  if (!stats?.isFile()) return undefined;
  return stats.ino ? `${stats.dev}:${stats.ino}` : realPath(path);
}

function contents(path: string): Buffer | undefined {
  return fileIdentity(path) === undefined ? undefined : ifPossible(() => readFileSync(path));
}

/** Looks up files in a place by name. There is an entry only for one that is still as printplay wrote it. */
export function readRecord({ folder, record }: Place): (name: string) => Entry | undefined {
  if (record === undefined) return () => undefined;
  const path = join(folder, record);
  const isRecorded = existsSync(path);
  // A damaged record vouches for nothing.
  const entries = ifPossible(() => (JSON.parse(String(contents(path))) as Entry[]).filter(({ name }) => name)) ?? [];
  return (name) => {
    const data = contents(join(folder, name));
    if (data === undefined) return undefined;
    const found = { name, sha256: sha256(data) };
    if (!isRecorded) return isUnrecordedOutput(name, data) ? found : undefined;
    return entries.find((entry) => entry.name === name && entry.sha256 === found.sha256);
  };
}

/** Refuses what `writeOutputs` would, so that a long run can ask first. Gives each output's entries that would be replaced. */
export function checkOutputs(outputs: readonly Output[], { force, inputs = [] }: Permit): Entry[][] {
  const used = new Set(inputs.flatMap((path) => (path && fileIdentity(onDisk(path))) || []));
  const claimed = new Set<string>();
  const theirs: string[] = [];
  const replaced = outputs.map((output) => {
    const entryFor = readRecord(output);
    return output.files.flatMap(({ path: name, data }) => {
      const path = join(output.folder, name);
      // Many disks ignore letter case and how accents are encoded.
      const spelling = resolve(path).normalize().toLowerCase();
      if (claimed.has(spelling)) throw new UsageProblem(`${path} is named for two files. Give each its own name.`);
      claimed.add(spelling);
      const identity = fileIdentity(path);
      if (identity === undefined) return [];
      if (hasSaveEnding(realPath(path)) || ifPossible(() => holdsSave(path)))
        throw new UsageProblem(`${path} already exists, and a saved game is never replaced. Choose another name.`);
      if (used.has(identity))
        throw new UsageProblem(`${path} is a file that this command uses, so it is never replaced. Write elsewhere.`);
      const entry = entryFor(name);
      const losesNothing = entry || (output.record && data.length > 0 && contents(path)?.equals(Buffer.from(data)));
      if (!losesNothing) theirs.push(path);
      return entry ?? [];
    });
  });
  if (theirs.length === 0 || force) return replaced;
  const [exist, them] = theirs.length > 1 ? ['exist', 'them'] : ['exists', 'it'];
  throw new Problem(
    `${someOf(theirs, MOST_NAMED)} already ${exist}, and may hold your own work, so nothing was written. Write elsewhere, or add --force to replace ${them}.`,
  );
}

/** Writes all of the files or none, and replaces only what printplay wrote. */
export function writeOutputs(outputs: readonly Output[], permit: Permit): void {
  const replaced = checkOutputs(outputs, permit);
  // Records go first and list the outgoing files too, so that they are true wherever a run is killed.
  const records = outputs.flatMap(({ folder, record, files, origin, kept = [], removed = [] }, index) => {
    if (record === undefined) return [];
    const fresh = files.map(({ path, data }) => ({ name: path, sha256: sha256(data), origin }));
    const outgoing = [...(replaced[index] ?? []), ...removed].filter(
      (old) => !fresh.some(({ name, sha256 }) => name === old.name && sha256 === old.sha256),
    );
    const lines = [...fresh, ...kept, ...outgoing].map((entry) => JSON.stringify(entry));
    return { path: join(folder, record), data: `[\n${lines.join(',\n')}\n]\n` };
  });
  const files = outputs.flatMap(({ folder, files }) =>
    files.map((file) => ({ ...file, path: join(folder, file.path) })),
  );
  const removed = outputs.flatMap(({ folder, removed = [] }) => removed.map(({ name }) => join(folder, name)));
  replaceFiles([...records, ...files], removed);
}
