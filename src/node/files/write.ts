import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { Problem } from '../../core/problem.js';
import { attempt, errorCode, ifPossible } from './failures.js';
import { isRunning } from './processes.js';
import { swapAll } from './replace.js';

export interface OutputFile {
  readonly path: string;
  readonly data: Uint8Array | string;
  /** Permissions, where the default won't do. */
  readonly mode?: number;
}

const DRAFT = /^\.printplay-(\d+)-\d+\.tmp$/;
let drafts = 0;

/** Makes the folder, and clears drafts that a killed run left in it. */
export function prepareFolder(folder: string): void {
  attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  for (const name of ifPossible(() => readdirSync(folder)) ?? []) {
    const owner = DRAFT.exec(name)?.[1];
    if (owner !== undefined && !isRunning(Number(owner))) ifPossible(() => rmSync(join(folder, name)));
  }
}

export function draftBeside(path: string): string {
  return join(dirname(path), `.printplay-${process.pid}-${drafts++}.tmp`);
}

export function flush(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** The file that a path leads to, past any symbolic links. It need not exist yet. */
function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) === 'ELOOP') throw error;
    const link = ifPossible(() => readlinkSync(path));
    const folder = ifPossible(() => realpathSync.native(dirname(path))) ?? dirname(path);
    if (link === undefined) return resolve(folder, basename(path));
    return targetOf(isAbsolute(link) ? link : `${folder}${sep}${link}`);
  }
}

/**
 * Replaces and removes all of the files or none: each is written in full under a draft name before any takes its place.
 * It asks nothing about what it replaces, so a path that the user chose goes through `writeOutputs`.
 */
export function replaceFiles(files: readonly OutputFile[], removed: readonly string[] = []): void {
  for (const folder of new Set(files.map(({ path }) => dirname(path)))) prepareFolder(folder);
  const claimed = new Map<string, string>();
  const pending = files.map((file) => {
    const { path } = file;
    const old = ifPossible(() => statSync(path));
    if (old?.isFile() === false)
      throw new Problem(`Can't write ${path}: a folder or a device has that name. Choose another place.`);
    const target = attempt(`write ${path}`, () => targetOf(path));
    if (claimed.has(target))
      throw new Problem(`Can't write both ${claimed.get(target)} and ${path}: they lead to the same file.`);
    claimed.set(target, path);
    // One rename is all or nothing by itself.
    const spare = old && files.length + removed.length > 1 ? draftBeside(target) : undefined;
    return { ...file, target, draft: draftBeside(target), spare };
  });
  try {
    for (const { path, draft, data, mode } of pending)
      attempt(`write ${path}`, () => writeFileSync(draft, data, { mode }));
    swapAll([...pending, ...removed.map((path) => ({ path, target: path, spare: draftBeside(path) }))]);
  } finally {
    for (const { draft } of pending) ifPossible(() => rmSync(draft, { force: true }));
  }
}

/** Makes a new file, whole and flushed to disk, or not at all. False if the name is taken. */
export function createFile({ path, data }: OutputFile): boolean {
  if (existsSync(path)) return false;
  prepareFolder(dirname(path));
  const draft = draftBeside(path);
  return attempt(`write ${path}`, () => {
    try {
      writeFileSync(draft, data);
      flush(draft, 'r+');
      try {
        linkSync(draft, path);
      } catch (error) {
        if (errorCode(error) === 'EEXIST') return false;
        // Memory sticks and some shared folders have no hard links.
        copyFileSync(draft, path, constants.COPYFILE_EXCL);
      }
      ifPossible(() => flush(dirname(path), 'r'));
      return true;
    } finally {
      ifPossible(() => rmSync(draft, { force: true }));
    }
  });
}

/** `stem + ending`, then `stem-2 + ending` and so on. */
export function numbered(stem: string, number: number, ending: string): string {
  return `${stem}${number === 1 ? '' : `-${number}`}${ending}`;
}

/** Makes a new file under the first numbered name that is free. */
export function createNumbered(stem: string, ending: string, data: OutputFile['data']): string {
  for (let number = 1; ; number++) {
    const path = numbered(stem, number, ending);
    if (createFile({ path, data })) return path;
  }
}
