import { Problem } from '../../../core/problem.js';
import { type FileHost, tooLarge } from '../../../formats/host.js';
import type { ChosenFile, ChosenFiles } from '../messages.js';

/** The files that came with a design. */
export interface OwnFiles extends FileHost {
  has(path: string): boolean;
  /** Why there is no such file, if there is none. */
  lacks(path: string): string | undefined;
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
    if (found === undefined) return "it is not among the design's files. Add it";
    const [name] = found;
    const rival = other?.[0] ?? takenFor.get(name) ?? wanted;
    if (rival !== wanted) return "another file has the same name. Choose the design's whole folder";
    takenFor.set(name, wanted);
    return found;
  }
  return {
    beside,
    has: (path) => chosen.has(path),
    lacks(path) {
      const found = find(path);
      return typeof found === 'string' ? found : undefined;
    },
    readBytes(path, what, limit) {
      const found = find(path);
      if (typeof found === 'string') throw new Problem(`Can't read the ${what} ${path}: ${found}.`);
      const [, { size, bytes }] = found;
      if (size > limit) throw tooLarge(path, what, limit);
      if (bytes === undefined) throw new Problem(`${path} is a picture, and can't be the ${what}.`);
      return bytes;
    },
  };
}
