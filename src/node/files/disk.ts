// A designer's own files. A zip counts as a folder, so `fox.zip/fox/deck.csv` names a file in it.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize, sep } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { someOf } from '../../core/words/phrases.js';
import { mayBeDesign } from '../../formats/file-kinds.js';
import { type FileHost, tooLarge } from '../../formats/host.js';
import { readZip, VERSION_LIST } from '../../formats/zip.js';
import { isFolder, readBytes } from './read.js';
import { fileStamp } from './watch.js';

const opened = new Map<string, { readonly stamp: string; readonly files: ReadonlyMap<string, Uint8Array> }>();

const isZip = (path: string): boolean => /\.zip$/i.test(path) && !isFolder(path);

/** The zip that a path leads into, or else the path itself. */
export function onDisk(path: string): string {
  const parts = normalize(path).split(sep);
  return parts.map((_, last) => parts.slice(0, last + 1).join(sep)).find(isZip) ?? path;
}

/** A zip's files by their whole paths. macOS may spell an accent in another way. */
function contentsOf(zip: string): ReadonlyMap<string, Uint8Array> {
  const [stamp, known] = [fileStamp(zip), opened.get(zip)];
  if (known?.stamp === stamp) return known.files;
  const inside = readZip(zip, readBytes(zip, 'zip', LIMITS.zipBytes));
  const files = new Map([...inside].map(([path, bytes]) => [join(zip, path).normalize(), bytes]));
  opened.set(zip, { stamp, files });
  return files;
}

/** The files of the zip that a folder is, or is in. Undefined for a folder on the disk. */
function zipAround(folder: string): ReadonlyMap<string, Uint8Array> | undefined {
  const zip = onDisk(folder);
  return isZip(zip) ? contentsOf(zip) : undefined;
}

/** The files below a folder in a zip, from that folder and with forward slashes. Undefined for a folder on the disk. */
export function zippedBelow(folder: string): string[] | undefined {
  const [start, files] = [join(folder, sep).normalize(), zipAround(folder)];
  const below = files && [...files.keys()].filter((path) => path.startsWith(start));
  return below?.map((path) => path.slice(start.length).replaceAll(sep, '/'));
}

export function exists(path: string): boolean {
  return zipAround(dirname(path))?.has(normalize(path).normalize()) ?? existsSync(path);
}

/** For a zip, that is the design file nearest to its top, since its versions lie deeper. */
export function designAt(path: string): string {
  if (!isZip(path)) return path;
  const depthOf = (name: string): number => name.split(sep).length;
  const designs = [...contentsOf(normalize(path)).keys()].filter(
    (name) => mayBeDesign(name) && !name.endsWith(VERSION_LIST),
  );
  const top = designs.reduce((least, name) => Math.min(least, depthOf(name)), Number.POSITIVE_INFINITY);
  const [only, ...others] = designs.filter((name) => depthOf(name) === top);
  if (only === undefined) throw new Problem(`${path} holds no design file, in YAML or JSON.`);
  if (others.length > 0) throw new Problem(`${path} holds several designs. Name one: ${someOf([only, ...others], 5)}.`);
  return only;
}

export const DISK: FileHost = {
  readBytes(path, what, limit) {
    const files = zipAround(dirname(path));
    if (files === undefined) return readBytes(path, what, limit);
    const bytes = files.get(normalize(path).normalize());
    if (bytes === undefined) throw new Problem(`Can't read the ${what} ${path}: the zip holds no such file.`);
    if (bytes.length > limit) throw tooLarge(path, what, limit);
    return bytes;
  },
  beside: (path, written) => (isAbsolute(written) ? written : join(dirname(designAt(path)), written)),
};
