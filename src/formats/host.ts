import { Problem } from '../core/problem.js';

/** What the readers need from where they run: a disk under Node, or dropped files in a browser. */
export interface FileHost {
  /** Throws a `Problem` for a file that can't be read or is past `limit` bytes. `what` is like "design file". */
  readBytes(path: string, what: string, limit: number): Uint8Array;
  /** The path of a file that another names. `written` has forward slashes, and may be absolute. */
  beside(path: string, written: string): string;
}

export function tooLarge(path: string, what: string, limit: number): Problem {
  return new Problem(`${path} is too large: the limit for a ${what} is ${limit / 1e6} MB.`);
}

export type Warn = (warning: string) => void;
