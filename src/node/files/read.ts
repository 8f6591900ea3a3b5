import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { decodeText } from '../../formats/encoding.js';
import { attempt } from './failures.js';

const CHUNK_BYTES = 65_536;

/** Reads a file, refusing one past `limit` bytes without reading it all. `what` is like "design file". */
export function readBytes(path: string, what: string, limit: number): Buffer {
  const tooLarge = (): Problem => new Problem(`${path} is too large: the limit for a ${what} is ${limit / 1e6} MB.`);
  return attempt(`read the ${what} ${path}`, () => {
    const file = openSync(path, 'r');
    try {
      const { size } = fstatSync(file);
      if (size > limit) throw tooLarge();
      // A pipe or a device has no size, so the bytes are counted too.
      const chunks: Buffer[] = [];
      for (let total = 0; total <= limit; ) {
        const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK_BYTES));
        const count = readSync(file, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        total += count;
      }
      throw tooLarge();
    } finally {
      closeSync(file);
    }
  });
}

/** A text file that a user wrote, in whatever encoding their program saved it, with plain line feeds. */
export function readText(path: string, what: string): string {
  const bytes = readBytes(path, what, LIMITS.designBytes);
  const signature = bytes.toString('latin1', 0, 5);
  if (signature.startsWith('PK\x03\x04') || signature.startsWith('\xd0\xcf\x11\xe0') || signature === '{\\rtf') {
    throw new Problem(`${path} is a workbook or an office document. Save the ${what} as CSV or plain text.`);
  }
  const { text } = decodeText(bytes);
  if (text.includes('\0')) throw new Problem(`${path} is not a text file. Save the ${what} as UTF-8 text.`);
  // Old DOS programs end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/\r+\n|\r/g, '\n');
}
