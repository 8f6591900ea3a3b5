import { Problem } from '../../core/problem.js';
import { checkCount, isHidden, pickedFiles } from './chosen.js';
import type { ChosenFile, ChosenFiles } from './messages.js';

/** Chromium reads a dropped folder from a page on a disk only by its handle, and other browsers only by its entry. */
type Item = FileSystemHandle | FileSystemEntry;
type WithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

async function contentsOf(item: Item): Promise<Blob | Item[]> {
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

/** A dropped folder counts as a design, since a save is never a folder. */
export function holdsDesign(transfer: DataTransfer): boolean {
  return hasFolder(transfer) || [...transfer.files].some(({ name }) => /\.(ya?ml|json|csv|xlsx|ods)$/i.test(name));
}

async function filesIn(transfer: DataTransfer): Promise<ChosenFiles> {
  if (!hasFolder(transfer)) return pickedFiles(transfer.files);
  const items = [...transfer.items].map(
    (item: WithHandle) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry(),
  );
  const queue = (await Promise.all(items)).flatMap((item) => (item ? [{ path: item.name, item }] : []));
  const files = new Map<string, ChosenFile>();
  for (const { path, item } of queue) {
    checkCount(queue.length);
    if (isHidden(path)) continue;
    const contents = await contentsOf(item).catch(() => {
      throw new Problem(`This browser can't read ${path} from a drop. Choose it with a button instead.`);
    });
    if (contents instanceof Blob) files.set(path, { blob: contents });
    else for (const inner of contents) queue.push({ path: `${path}/${inner.name}`, item: inner });
  }
  return files;
}

/** Call it straight from the drop, after which the browser empties `transfer`. Folders are opened. */
export function droppedFiles(transfer: DataTransfer): Promise<ChosenFiles> {
  const files = filesIn(transfer);
  // The screen that will report a failure may not be open yet.
  files.catch(() => undefined);
  return files;
}
