import { Problem } from '../../../core/problem.js';
import { type FileHost, tooLarge } from '../../../formats/host.js';
import type { ChosenFile, ChosenFiles } from '../messages.js';

/** Stops a reader at a file that the page has yet to read. */
export class Unread extends Error {
  constructor(readonly file: string) {
    super(`${file} was not read.`);
  }
}

/** The files that came with a design. */
export interface OwnFiles extends FileHost {
  has(path: string): boolean;
}

export function beside(path: string, written: string): string {
  if (/^(\/|[a-z]:)/i.test(written)) return written;
  const parts: string[] = [];
  for (const part of [...path.split('/').slice(0, -1), ...written.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/') || '.';
}

/** As Windows and macOS compare names. */
function comparable(path: string): string {
  return `/${path.normalize('NFC').toLowerCase()}`;
}

/**
 * A file picker gives names without their folders, so a path is matched by its ending. That never guesses between
 * two files, and never lets one stand for two paths.
 */
export function chosenFiles(chosen: ChosenFiles): OwnFiles {
  const takenFor = new Map<string, string>();
  function find(path: string): readonly [string, ChosenFile] | string {
    const exact = chosen.get(path);
    const wanted = comparable(path);
    const likely = exact
      ? [[path, exact] as const]
      : [...chosen].filter(([name]) => wanted.endsWith(comparable(name)) || comparable(name).endsWith(wanted));
    const [found, other] = likely;
    if (found === undefined) return 'it is not among the chosen files. Add it';
    const [name] = found;
    const rival = other?.[0] ?? takenFor.get(name) ?? wanted;
    if (rival !== wanted) return "another file has the same name. Choose the design's whole folder";
    takenFor.set(name, wanted);
    return found;
  }
  return {
    beside,
    has: (path) => chosen.has(path),
    readBytes(path, what, limit) {
      const found = find(path);
      if (typeof found === 'string') throw new Problem(`Can't read the ${what} ${path}: ${found}.`);
      const [name, { blob, bytes }] = found;
      if (blob.size > limit) throw tooLarge(path, what, limit);
      if (bytes === undefined) throw new Unread(name);
      return bytes;
    },
  };
}
