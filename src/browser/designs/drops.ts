// Gathers the files of a drop or of a file input, and tells what each one is.
import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { kindOf } from '../../formats/file-kinds.js';
import { currentDesign } from './store.js';

/** Files that have not been read yet, by their paths within what was picked. */
export type Picked = ReadonlyMap<string, File>;

/** Far more than a design needs, and few enough that a wrong folder is refused at once. */
const MOST_FILES = 5000;

function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new Problem(`That is more than ${grouped(MOST_FILES)} files. Choose a folder that holds only the design.`);
}

function isHidden(path: string): boolean {
  return /\/(\.|node_modules(\/|$))/.test(path);
}

export function pickedFiles(list: Iterable<File>): Picked {
  const files = [...list].map((file) => [file.webkitRelativePath || file.name, file] as const);
  const shown = files.filter(([path]) => !isHidden(path));
  checkCount(shown.length);
  return new Map(shown);
}

/** Chromium reads a dropped folder from a page on a disk only by its handle, and other browsers only by its entry. */
type Item = FileSystemHandle | FileSystemEntry;
type WithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

async function contentsOf(item: Item): Promise<File | Item[]> {
  const inside: Item[] = [];
  if ('kind' in item) {
    if (item.kind === 'file') return (item as FileSystemFileHandle).getFile();
    for await (const handle of (item as FileSystemDirectoryHandle).values()) inside.push(handle);
    return inside;
  }
  if (item.isFile) return new Promise((...ends) => (item as FileSystemFileEntry).file(...ends));
  // Entries come in batches, until one is empty.
  for (const reader = (item as FileSystemDirectoryEntry).createReader(); ; ) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return inside;
    inside.push(...batch);
  }
}

function hasFolder({ items }: DataTransfer): boolean {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/** Call it straight from the drop, after which the browser empties `transfer`. Folders are opened. */
export async function droppedFiles(transfer: DataTransfer): Promise<Picked> {
  if (!hasFolder(transfer)) return pickedFiles(transfer.files);
  const items = [...transfer.items].map(
    (item: WithHandle) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry(),
  );
  const queue = (await Promise.all(items)).flatMap((item) => (item ? [{ path: item.name, item }] : []));
  const files = new Map<string, File>();
  for (const { path, item } of queue) {
    checkCount(queue.length);
    if (isHidden(path)) continue;
    const contents = await contentsOf(item).catch(() => {
      throw new Problem(`This browser can't read ${path} from a drop. Choose it with a button instead.`);
    });
    if (contents instanceof File) files.set(path, contents);
    else for (const inner of contents) queue.push({ path: `${path}/${inner.name}`, item: inner });
  }
  return files;
}

/** One inside a folder is left alone, as any file is that the design doesn't name. */
export function isZip(path: string): boolean {
  return /^[^/]*\.zip$/i.test(path);
}

interface Sorted {
  readonly saves: File[];
  readonly design: Map<string, File>;
  readonly refusals: string[];
}

/** A save is known by how it starts, whatever it is called. A folder is a design's, whatever else it holds. */
export async function sortFiles(files: Picked): Promise<Sorted> {
  const sorted: Sorted = { saves: [], design: new Map(), refusals: [] };
  const isNamed = (name: string): boolean => currentDesign().now.uses.some((path) => `/${path}`.endsWith(`/${name}`));
  const hasDesign = [...files.keys()].some((path) => /\.ya?ml$/i.test(path));
  for (const [path, file] of files) {
    const isLoose = !path.includes('/');
    const start = isLoose
      ? await file
          .slice(0, 200)
          .text()
          .catch(() => '')
      : '';
    if (isZip(path)) sorted.design.set(path, file);
    else if (start.includes('"formatVersion"')) sorted.saves.push(file);
    else if (!isLoose || kindOf(path) || isNamed(path)) sorted.design.set(path, file);
    // Bytes that are no text show as these.
    else if (/[\0\ufffd]|^%PDF/.test(start) && !/\.jsonl/i.test(path))
      sorted.refusals.push(`${printable(path)} is not a saved game, a design, a deck or a picture.`);
    else if (hasDesign && !/\.jsonl/i.test(path)) sorted.design.set(path, file);
    else sorted.saves.push(file);
  }
  return sorted;
}
