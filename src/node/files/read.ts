import { closeSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { tooLarge } from '../../formats/host.js';
import { attempt, ifPossible } from './failures.js';

const CHUNK_BYTES = 65_536;

/** Reads a file, refusing one past `limit` bytes without reading it all. `what` is like "design file". */
export function readBytes(path: string, what: string, limit: number): Buffer {
  return attempt(`read the ${what} ${path}`, () => {
    const file = openSync(path, 'r');
    try {
      const { size } = fstatSync(file);
      if (size > limit) throw tooLarge(path, what, limit);
      // A pipe or a device has no size, so the bytes are counted too.
      const chunks: Buffer[] = [];
      for (let total = 0; total <= limit; ) {
        const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK_BYTES));
        const count = readSync(file, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        total += count;
      }
      throw tooLarge(path, what, limit);
    } finally {
      closeSync(file);
    }
  });
}

export function readSaveBytes(path: string): Buffer {
  return readBytes(path, 'saved game', LIMITS.saveBytes);
}

export function isFolder(path: string): boolean {
  return ifPossible(() => statSync(path).isDirectory()) ?? false;
}

/** The system's own answer follows a working folder that has moved, and gives the letter case that is on the disk. */
export function realPath(path: string): string {
  return ifPossible(() => realpathSync.native(path)) ?? realpathSync(path);
}
