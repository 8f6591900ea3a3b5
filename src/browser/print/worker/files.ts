import { Problem } from '../../../core/problem.js';
import { type FileHost, tooLarge } from '../../../formats/host.js';
import type { ChosenFiles } from '../messages.js';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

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
  function find(path: string): Blob | string {
    const exact = chosen.get(path);
    if (exact) return exact;
    const wanted = comparable(path);
    const likely = [...chosen].filter(
      ([name]) => wanted.endsWith(comparable(name)) || comparable(name).endsWith(wanted),
    );
    const [found, other] = likely;
    if (found === undefined) return 'it is not among the chosen files. Add it';
    const [name, blob] = found;
    const rival = other?.[0] ?? takenFor.get(name) ?? wanted;
    if (rival !== wanted) return "another file has the same name. Choose the design's whole folder";
    takenFor.set(name, wanted);
    return blob;
  }
  return {
    beside,
    has: (path) => chosen.has(path),
    readBytes(path, what, limit) {
      const blob = find(path);
      if (typeof blob === 'string') throw new Problem(`Can't read the ${what} ${path}: ${blob}.`);
      if (blob.size > limit) throw tooLarge(path, what, limit);
      try {
        return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
      } catch {
        throw new Problem(`Can't read the ${what} ${path}: it has changed since it was chosen. Choose it again.`);
      }
    },
  };
}
