// Decides which design dropped files belong to: a new one, or the next state of one that is here.
import { parseDocument } from 'yaml';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { counted, listed } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { kindOf, mayBeDesign } from '../../formats/file-kinds.js';
import { decode } from '../../formats/text-file.js';
import { findGame } from '../../games/index.js';
import { Watched } from '../watched.js';
import { unzipped, withoutVersions } from './archive.js';
import { type Folder, gameOf, isFixed, type KeptDesign, nameOf } from './design.js';
import type { Picked } from './drops.js';
import { stampOf, withChanges } from './folders.js';
import { look } from './held.js';
import { bytesOf, type Placed, place, within } from './placing.js';
import { addVersions, createDesign, currentDesign, designs, folderOf, replaceFiles, switchTo } from './store.js';

/** The last drop, while it holds several design files to choose among. */
export const lastDrop = new Watched<{ files: Picked; paths: string[]; path: string } | undefined>(undefined);

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const dirName = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function someOf(paths: readonly string[]): string {
  return printable(listed(paths.length > 4 ? [...paths.slice(0, 3), `${paths.length - 3} more`] : paths));
}

/** What says which design a file is, read leniently, since it may have a mistake. */
function identityOf(bytes: Uint8Array = new Uint8Array()): { readonly game?: string; readonly title?: string } {
  const fields = parseDocument(bytes.length > LIMITS.designBytes ? '' : decode(bytes).text);
  const [named, title] = [fields.get('game'), fields.get('title')];
  const found = findGame(String(named));
  const game = found.ok ? found.value : undefined;
  return { game: game?.id, title: title === undefined || title === null ? game?.title : printable(String(title)) };
}

/** Those that could be designs, the likeliest first: the least deep, and then one that is called design. */
async function designsAmong(files: Picked): Promise<string[]> {
  const rank = (path: string): number => 2 * path.split('/').length - Number(/^design\./i.test(baseName(path)));
  const named = [...files].filter(([path]) => mayBeDesign(path));
  const sure: string[] = [];
  for (const [path, file] of named)
    if (file.size <= LIMITS.designBytes && identityOf(await bytesOf(file)).game) sure.push(path);
  const paths = sure.length > 0 ? sure : named.map(([path]) => path);
  return paths.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

/** The same files, from the deepest folder that holds them all. */
function trimmed({ path, files }: Folder): Folder {
  let root = dirName(path);
  while (![...files.keys()].every((name) => name.startsWith(root))) root = dirName(root.slice(0, -1));
  return {
    path: path.slice(root.length),
    files: new Map([...files].map(([name, bytes]) => [name.slice(root.length), bytes])),
  };
}

/** The design of which a dropped file is the next state: it has its game and title, or with no title its folder. */
async function earlierDesign(bytes: Uint8Array, folder: string | undefined): Promise<KeptDesign | undefined> {
  const { game, title } = identityOf(bytes);
  for (const design of designs().all.filter((one) => !isFixed(one))) {
    const own = await folderOf(design);
    const known = identityOf(own.files.get(own.path));
    const isCurrent = design.id === currentDesign().id;
    // A file that is too broken to say which design it is gives way to the one that mends it.
    if (known.game === undefined && isCurrent && design.dropped?.stamp === design.now.stamp) return design;
    if (game === undefined || known.game !== game || known.title !== title) continue;
    if (title !== gameOf(design).title) return design;
    if (design.dropped && (folder === undefined ? isCurrent : folder === design.dropped.folder)) return design;
  }
  return undefined;
}

export interface Opened {
  readonly isOpened: boolean;
  readonly remarks: string[];
}

function unused(files: Picked, { taken }: Placed, design: string): string[] {
  const names = [...files.keys()].filter((path) => !taken.has(path));
  const what = someOf(names);
  const isPicture = names.every((path) => kindOf(path) === 'picture');
  if (names.length === 0) return [];
  return [
    isPicture
      ? `${what} ${names.length > 1 ? 'are pictures' : 'is a picture'} that no card of ${design} names. Under Design, drop a picture on its card.`
      : `${design} does not name ${what}. Drop the design file too.`,
  ];
}

async function keep(
  earlier: KeptDesign | undefined,
  { folder: placed, state }: Placed,
  source?: string,
): Promise<string> {
  const folder = trimmed(placed);
  const { stamp } = stampOf(folder);
  const same = [earlier ?? [], designs().all].flat().find(({ now }) => now.stamp === stamp);
  const dropped = { folder: source ?? earlier?.dropped?.folder, stamp };
  let design = same;
  if (same) await switchTo(same.id);
  else if (earlier) design = await replaceFiles(earlier, folder, dropped);
  design ??= await createDesign(folder, { from: 'files', game: state.game, title: state.title, dropped });
  const frozen = design.id === earlier?.id ? design.versions[earlier.versions.length] : undefined;
  const outcome = design.now.mistake === undefined ? 'is open.' : 'is kept, but has a mistake.';
  const missing = design.now.uses.filter((path) => kindOf(path) === 'picture' && !folder.files.has(within(path)));
  const sentences = [
    `${nameOf(design)} ${outcome}`,
    frozen && `What it was is kept as the version “${frozen.name}”.`,
    missing.length > 0 && `It lacks ${missing.length > 1 ? 'the pictures' : 'the picture'} ${someOf(missing)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Files without a design file join the current design. */
async function openParts(files: Picked): Promise<Opened> {
  const current = currentDesign();
  const hasDeck = [...files.keys()].some((path) => kindOf(path) === 'deck');
  if (hasDeck && !gameOf(current).rulebook.deck)
    throw new Problem(
      `${nameOf(current)} has no cards. Switch to the design that this deck is for, and drop it again.`,
    );
  const placed = await place(await folderOf(current), files, current.now, { adoptsDeck: true });
  const remarks = placed.remarks.length > 0 ? [...placed.remarks] : unused(files, placed, nameOf(current));
  if (placed.taken.size === 0) return { isOpened: false, remarks };
  return { isOpened: true, remarks: [`Took ${someOf([...placed.taken])}.`, await keep(current, placed), ...remarks] };
}

/** Keeps what was dropped, and makes it current. `chosen` says which design file, where there are several. */
export async function openDesignFiles(picked: Picked, chosen?: string): Promise<Opened> {
  await look();
  const { files, archives } = await withoutVersions(await unzipped(picked));
  const paths = [...new Set([...archives.keys(), ...(await designsAmong(files))])];
  const path = chosen ?? paths[0] ?? '';
  const file = files.get(path);
  lastDrop.set(paths.length > 1 ? { files: picked, paths, path } : undefined);
  if (file === undefined) return openParts(files);

  const bytes = await bytesOf(file);
  const source = path.includes('/') ? path.slice(0, path.indexOf('/')) : undefined;
  const earlier = await earlierDesign(bytes, source);
  // A folder is the whole design. A loose design file may count on the files that came before it.
  const archive = await archives.get(path)?.();
  const base =
    earlier && source === undefined ? await folderOf(earlier) : (archive?.folder ?? { path, files: new Map() });
  const own = dirName(base.path) + baseName(path);
  const start = {
    ...withChanges(base, [
      [base.path, undefined],
      [own, bytes],
    ]),
    path: own,
  };
  const rest = new Map([...files].filter(([name]) => name !== path));
  const { game = currentDesign().now.game, title = printable(path) } = identityOf(bytes);
  const placed = await place(start, rest, { game, title }, { isExact: source !== undefined });
  const remarks = [await keep(earlier, placed, source), ...placed.remarks];
  if (archive) {
    const { versions, lost } = archive;
    await addVersions(currentDesign().id, archive);
    if (versions.length > 0) remarks.push(`It came with ${counted(versions.length, 'version')}.`);
    for (const name of lost) remarks.push(`The version “${name}” is left out, since its design file is gone.`);
  }
  return { isOpened: true, remarks };
}
