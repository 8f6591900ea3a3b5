import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { formatRows } from '../../referee/save-rows.js';
import { attempt, ifPossible } from './failures.js';
import { createFile } from './write.js';

const LINE_FEED = 0x0a;

export interface Journal {
  /** Returns once the row is on disk. If that fails it throws a `Problem`, and the file is as it was. */
  append(row: object): void;
  close(): void;
}

/** Opens a journal to add rows after `kept`, which the file starts with. Anything after that is cut off. */
export function openJournal(path: string, kept: Buffer): Journal {
  let file = attempt(`write to ${path}`, () => openSync(path, 'r+'));
  let length = kept.length;
  let lineBreak = kept.at(-1) === LINE_FEED ? '' : '\n';
  if (fstatSync(file).size > length) attempt(`write to ${path}`, () => ftruncateSync(file, length));

  /** Someone deleted the file while we had it open, so rows would go nowhere: put it back. */
  function restore(): void {
    if (!createFile({ path, data: readFileSync(file) })) {
      throw new Problem(`Can't write to ${path}: another program replaced it. Quit, and resume the game.`);
    }
    const restored = openSync(path, 'r+');
    closeSync(file);
    file = restored;
  }

  function write(bytes: Buffer): void {
    const { nlink, size } = fstatSync(file);
    // The lock goes by name, so it can't see a writer that came through a hard link or after a rename.
    if (size !== length)
      throw new Problem(`Can't write to ${path}: another program changed it. Quit, and resume the game.`);
    if (nlink === 0) restore();
    try {
      for (let done = 0; done < bytes.length; )
        done += writeSync(file, bytes, done, bytes.length - done, length + done);
      fdatasyncSync(file);
    } catch (error) {
      ifPossible(() => ftruncateSync(file, length));
      throw error;
    }
  }

  return {
    append(row) {
      const bytes = Buffer.from(lineBreak + formatRows([row]));
      if (length + bytes.length > LIMITS.saveBytes) {
        throw new Problem(`${path} has reached the limit of ${LIMITS.saveBytes / 1e6} MB for a saved game.`);
      }
      attempt(`write to ${path}`, () => write(bytes));
      length += bytes.length;
      lineBreak = '';
    },
    close: () => closeSync(file),
  };
}
