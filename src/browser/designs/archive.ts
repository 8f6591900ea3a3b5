// A design with its versions, as one folder. Each version is a whole design in a folder of its own, which the command
// reads too, and a list beside them gives their names and dates.
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { printable, shortened } from '../../core/words/text.js';
import { decode } from '../../formats/text-file.js';
import { readZip, VERSION_LIST, whyTooLarge, writeZip, zipTooLarge } from '../../formats/zip.js';
import { beside, chosenFiles } from '../print/worker/files.js';
import type { Archive, Folder } from './design.js';
import { isZip, type Picked } from './drops.js';
import { bytesOf } from './placing.js';

const Name = v.pipe(
  v.string(),
  v.transform((name) => shortened(printable(name), 200)),
);
/** `folder` ends in a slash, unless it is the list's own. The other paths start from it. */
const place = { folder: v.pipe(v.string(), v.regex(/(^|\/)$/)), path: v.string(), files: v.array(v.string()) };
const List = v.object({
  format: v.literal(1),
  name: v.optional(Name),
  now: v.object(place),
  versions: v.array(v.object({ name: Name, kept: v.pipe(v.string(), v.isoTimestamp()), ...place })),
});
type Place = v.InferOutput<typeof List>['now'];

/** A name that any system can give a file, and that needs no quotes in a terminal. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:\.\p{N}+)*/gu) ?? ['design'];
  return [...words.join('-')].slice(0, 60).join('');
}

/** The paths that a design names, each with the file that the app finds by the end of that path alone. */
function foundElsewhere({ files }: Folder, uses: readonly string[]): (readonly [string, Uint8Array])[] {
  const host = chosenFiles(new Map([...files].map(([name, bytes]) => [name, { size: bytes.length, bytes }])));
  return uses
    .filter((path) => !files.has(path) && host.lacks(path) === undefined)
    .map((path) => [path, host.readBytes(path, 'file', Number.POSITIVE_INFINITY)] as const);
}

const isAbsolute = (path: string): boolean => /^(\/|[a-z]:)/i.test(path);

/** Those of a design's files that the command would look for on a disk, and not in its zip. */
export function absolutePaths(folder: Folder, uses: readonly string[]): string[] {
  return foundElsewhere(folder, uses).flatMap(([path]) => (isAbsolute(path) ? path : []));
}

/** With each file just where the command looks for it. A design that names `../art` goes a folder deeper. */
export function forCommand(folder: Folder, uses: readonly string[]): Folder {
  const found = foundElsewhere(folder, uses).filter(([path]) => !isAbsolute(path));
  const depth = Math.max(0, ...found.map(([path]) => path.split('/').lastIndexOf('..') + 1));
  const moved = (path: string): string => beside('design/'.repeat(depth), path);
  const left = [...folder.files].filter(
    ([path, bytes]) => uses.includes(path) || found.every((one) => one[1] !== bytes),
  );
  return { path: moved(folder.path), files: new Map([...left, ...found].map(([path, bytes]) => [moved(path), bytes])) };
}

/** All in one folder called `stem`, so that unzipping scatters nothing. `isOpenable` is false past what `readZip` takes. */
export function zipOf({ name, folder, versions }: Archive, stem: string): { bytes: Uint8Array; isOpenable: boolean } {
  const all = new Map<string, Uint8Array>();
  function put(inside: string, { path, files }: Folder): Place {
    for (const [file, bytes] of files) all.set(`${stem}/${inside}${file}`, bytes);
    return { folder: inside, path, files: [...files.keys()].sort() };
  }
  let root = 'versions';
  while ([...folder.files.keys()].some((path) => `${path.toLowerCase()}/`.startsWith(`${root}/`)))
    root = `kept-${root}`;
  const list: v.InferInput<typeof List> = {
    format: 1,
    name,
    now: put('', folder),
    versions: versions.map((version, index) => ({
      ...version,
      ...put(`${root}/${index + 1}-${fileStem(version.name)}/`, version.folder),
    })),
  };
  all.set(`${stem}/${VERSION_LIST}`, strToU8(`${JSON.stringify(list, null, 2)}\n`));
  const bytes = writeZip(all);
  return {
    bytes,
    isOpenable:
      whyTooLarge(
        stem,
        [...all.values()].map(({ length }) => length),
        bytes.length,
      ) === undefined,
  };
}

/** What was picked, with each loose zip as a folder. */
export async function unzipped(picked: Picked): Promise<Picked> {
  const files = new Map(picked);
  for (const [path, zip] of picked) {
    if (!isZip(path)) continue;
    const name = printable(path);
    if (zip.size > LIMITS.zipBytes) throw zipTooLarge(name);
    const inside = readZip(name, await bytesOf(zip, LIMITS.zipBytes));
    if (inside.size === 0) throw new Problem(`${name} is empty.`);
    const root = [...inside.keys()].every((inner) => inner.includes('/')) ? '' : `${path.slice(0, -4)}/`;
    files.delete(path);
    for (const [inner, bytes] of inside)
      files.set(root + inner, new File([bytes as BlobPart], inner.slice(inner.lastIndexOf('/') + 1)));
  }
  return files;
}

async function listIn(path: string, file: File): Promise<v.InferOutput<typeof List>> {
  const { text } = decode(await bytesOf(file));
  try {
    return v.parse(List, JSON.parse(text));
  } catch {
    throw new Problem(
      `${printable(path)} is damaged, or comes from a later printplay. Without that file, the design opens with no versions.`,
    );
  }
}

export interface Unlisted {
  /** What was picked, without the lists and the versions. */
  readonly files: Picked;
  /** By the path of each design file that has a list. A version whose design file is gone is `lost`. */
  readonly archives: ReadonlyMap<string, () => Promise<Archive & { readonly lost: readonly string[] }>>;
}

/** Takes versions apart from the designs that they belong to. Any file may have been edited or deleted since. */
export async function withoutVersions(picked: Picked): Promise<Unlisted> {
  const files = new Map(picked);
  const archives = new Map<string, () => Promise<Archive & { lost: string[] }>>();
  // macOS may spell an accent in another way.
  const spelled = new Map([...picked.keys()].map((path) => [path.normalize(), path]));
  for (const [path, file] of picked) {
    if (!path.endsWith(`/${VERSION_LIST}`)) continue;
    const { name, now, versions } = await listIn(path, file);
    const pathOf = ({ folder }: Place, inner: string): string =>
      spelled.get((path.slice(0, -VERSION_LIST.length) + folder + inner).normalize()) ?? '';
    async function folderAt(at: Place, root = ''): Promise<Folder> {
      const found = new Map<string, Uint8Array>();
      for (const inner of [at.path, ...at.files]) {
        const one = picked.get(pathOf(at, inner));
        if (one) found.set(root + inner, await bytesOf(one));
      }
      return { path: root + at.path, files: found };
    }
    files.delete(path);
    if (pathOf(now, now.path) === '') continue;
    for (const version of versions) for (const inner of version.files) files.delete(pathOf(version, inner));
    archives.set(pathOf(now, now.path), async () => {
      const lost = versions.filter((version) => pathOf(version, version.path) === '');
      const whole: Archive['versions'][number][] = [];
      for (const version of versions.filter((one) => !lost.includes(one)))
        whole.push({ name: version.name, kept: version.kept, folder: await folderAt(version) });
      return {
        name,
        folder: await folderAt(now, path.slice(0, -VERSION_LIST.length)),
        versions: whole,
        lost: lost.map((version) => version.name),
      };
    });
  }
  return { files, archives };
}
