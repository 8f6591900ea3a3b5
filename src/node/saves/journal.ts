import {
  type BigIntStats,
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  lstatSync,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import type { Save } from '../../referee/saves/file.js';
import { formatRows, isStartOf } from '../../referee/saves/json-lines.js';
import { attempt, ifPossible } from '../files/failures.js';
import { readSaveBytes, realPath } from '../files/read.js';
import { createFile } from '../files/write.js';
import { keepBeside, rewriteFile } from './copies.js';
import type { Lock } from './lock.js';

const LINE_FEED = 0x0a;
/** Some disks round file times to two seconds, which can hide an edit, so a short save is read before every row. */
const ALWAYS_READ_BYTES = 256_000;

export interface Journal {
  /** Returns once the row is on disk, at the save's path. If that fails it throws a `Problem`, and the game stands. */
  append(row: object): void;
  /** Puts back rows that the file has lost since the last was added. Throws a `Problem` if it can't. */
  settle(): void;
}

function stampOf({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}

/** Adds to a file of `length` bytes, and gives its new stamp. Undefined if another program got in between. */
function grow(path: string, length: number, bytes: Buffer): string | undefined {
  const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    if (fstatSync(file).size !== length) return undefined;
    try {
      writeFileSync(file, bytes);
      fdatasyncSync(file);
    } catch (error) {
      ifPossible(() => truncateSync(path, length));
      throw error;
    }
    const named = statSync(path, { bigint: true, throwIfNoEntry: false });
    const isSame = named?.ino === fstatSync(file, { bigint: true }).ino && named.size === BigInt(length + bytes.length);
    return isSame ? stampOf(named) : undefined;
  } finally {
    closeSync(file);
  }
}

/**
 * Adds rows to a save that holds `whole`. Editors and sync tools move, replace and rewrite files, so nothing is held
 * open: each row goes to the file that has the save's path at that moment, once it is seen to hold this game.
 */
export function openJournal(
  path: string,
  { whole, rewritten }: Pick<Save, 'whole' | 'rewritten'>,
  lock: Lock,
): Journal {
  const target = realPath(path);
  const opening = Buffer.from(rewritten ?? whole);
  const chunks = opening.at(-1) === LINE_FEED ? [opening] : [opening, Buffer.from('\n')];
  let length = Buffer.concat(chunks).length;
  let stamp: string | undefined;
  let hasGrown = false;

  const read = (): Buffer => readSaveBytes(path);

  /** Puts back a save that was deleted or moved away, with its folder if need be, and makes sure of the lock. */
  function reclaim(): void {
    if (!existsSync(path)) {
      const isLink = ifPossible(() => lstatSync(path).isSymbolicLink());
      createFile({ path: isLink ? target : path, data: Buffer.concat(chunks) });
    }
    lock.confirm();
  }

  function isAsLeft(): boolean {
    if (length > ALWAYS_READ_BYTES && stamp === stampOf(statSync(path, { bigint: true }))) return true;
    return read().equals(Buffer.concat(chunks));
  }

  /** Replaces a file that holds this game in another form, or only its start. Any other is left as it is. */
  function replace(...more: readonly Buffer[]): void {
    const [found, ours] = [read(), Buffer.concat(chunks)];
    const next = Buffer.concat([ours, ...more]);
    if (isStartOf(found, next) || isStartOf(found, whole)) {
      rewriteFile(path, next);
      return;
    }
    const cannot = `Can't write to ${path}: another program`;
    if (isStartOf(ours, found) || (!hasGrown && isStartOf(whole, found)))
      throw new Problem(`${cannot} added to it. Quit, and resume the game to go on from there.`);
    const copy = keepBeside(path, 'rescued', ours);
    const rescue = copy ? `The game as it was played here is in ${copy}. Quit, and resume the one you want.` : '';
    throw new Problem(`${cannot} changed it. ${rescue || 'Move that file away, and this game will be put back.'}`);
  }

  return {
    append(row) {
      const bytes = Buffer.from(formatRows([row]));
      if (length + bytes.length > LIMITS.saveBytes) {
        throw new Problem(`${path} has reached the limit of ${LIMITS.saveBytes / 1e6} MB for a saved game.`);
      }
      attempt(`write to ${path}`, () => {
        reclaim();
        stamp = isAsLeft() ? grow(path, length, bytes) : undefined;
        if (stamp !== undefined) return;
        reclaim();
        replace(bytes);
      });
      chunks.push(bytes);
      length += bytes.length;
      hasGrown = true;
    },
    settle() {
      if (!hasGrown) return;
      const ours = Buffer.concat(chunks);
      const found = ifPossible(read);
      if (found && (found.equals(ours) || isStartOf(ours, found))) return;
      attempt(`write to ${path}`, () => {
        reclaim();
        if (found) replace();
      });
    },
  };
}
