import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words.js';
import type { ChosenDesign, ChosenFile, ChosenFiles } from './messages.js';

/** Far more than a design needs, and few enough that a wrong folder is refused at once. */
const MOST_FILES = 5000;

function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new Problem(`That is more than ${grouped(MOST_FILES)} files. Choose a folder that holds only the design.`);
}

function isHidden(path: string): boolean {
  return /\/(\.|node_modules(\/|$))/.test(path);
}

export function pickedFiles(list: FileList | null): ChosenFiles {
  const files = [...(list ?? [])].map((file) => [file.webkitRelativePath || file.name, { blob: file }] as const);
  const shown = files.filter(([path]) => !isHidden(path));
  checkCount(shown.length);
  return new Map(shown);
}

/** A folder counts too, since no save is one. */
export function holdsDesign({ files, items }: DataTransfer): boolean {
  const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return isFolder || [...files].some(({ name }) => /\.(ya?ml|json|csv|xlsx)$/i.test(name));
}

/** Call it straight from the drop, after which the browser empties `transfer`. Folders are opened. */
export async function droppedFiles(transfer: DataTransfer): Promise<ChosenFiles> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(transfer.files);
  const files = new Map<string, ChosenFile>();
  for (const entry of entries) {
    checkCount(entries.length);
    const path = entry.fullPath.slice(1);
    if (isHidden(path)) continue;
    try {
      if (entry.isFile)
        files.set(path, { blob: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) });
      const reader = entry.isDirectory && (entry as FileSystemDirectoryEntry).createReader();
      // A folder is read out in batches, until one is empty.
      while (reader) {
        const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
        if (batch.length === 0) break;
        entries.push(...batch);
      }
    } catch {
      throw new Problem(`This browser can't read ${path} from a drop. Choose it with a button instead.`);
    }
  }
  return files;
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Those that could be designs, the likeliest first: the least deep, and then one that is called design. */
export function designsAmong(files: ChosenFiles): string[] {
  const rank = (path: string): number => 2 * path.split('/').length - Number(/^design\./i.test(nameOf(path)));
  const paths = [...files.keys()].filter((path) => /\.(ya?ml|json)$/i.test(path) && !/\.schema\.json$/i.test(path));
  return paths.sort((a, b) => rank(a) - rank(b));
}

/** Loose files join those that are there, each in place of its namesake. A folder with a design in it starts afresh. */
export function withFiles(earlier: ChosenDesign | undefined, added: ChosenFiles): ChosenDesign {
  const isWhole = designsAmong(added).some((path) => path.includes('/'));
  const files = new Map(isWhole ? [] : earlier?.files);
  const placed = new Map(
    [...added].map(([path, file]) => {
      const [only, other] = [...files.keys()].filter((known) => nameOf(known) === path);
      return [only !== undefined && other === undefined ? only : path, file] as const;
    }),
  );
  return { path: designsAmong(placed)[0] ?? earlier?.path ?? '', files: new Map([...files, ...placed]) };
}
