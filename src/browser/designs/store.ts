// The designs of this browser, of which one is current. Every tab follows the same one.
import type { Edition } from '../../core/design/editions.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { newId } from '../../web/page/ids.js';
import { painted } from '../../web/page/taps/timing.js';
import { SHELF } from '../../web/shelf-names.js';
import { askToLast } from '../database.js';
import { buildId } from '../install/hosting.js';
import type { Order } from '../print/messages.js';
import { fromShelf } from '../shelf.js';
import {
  type Archive,
  type DesignState,
  editionId,
  type FileChanges,
  type Folder,
  isFixed,
  type KeptDesign,
  nameOf,
  type PlayedWith,
  type Reading,
  statesOf,
  type Version,
} from './design.js';
import {
  catchUp,
  choose,
  type Designs,
  describe,
  failureOf,
  findDesign,
  type Held,
  held,
  readHeld,
  shown,
  store,
  storeAgain,
  switchTo,
  writing,
} from './held.js';
import { eraseDesign, readFiles } from './records.js';

export { type Designs, findDesign, storeAgain, switchTo };

const GONE = 'That design is no longer there.';
/** The copy that was last made of a fixed design, which takes any change that was still on its way to that. */
let lastCopy: { readonly of: string; readonly id: string } | undefined;

const folders = () => import('./folders.js');

export function designs(): Designs {
  return shown.value;
}

export function useDesigns(): Designs {
  return shown.use();
}

export function currentDesign(): KeptDesign {
  return shown.value.current;
}

export function useCurrentDesign(): KeptDesign {
  return shown.use().current;
}

function demandDesign(id: string): KeptDesign {
  const design = findDesign(id);
  if (design === undefined) throw new Problem(GONE);
  return design;
}

/** The design of this game that was used last, or its original edition. */
export function latestOf(game: Game): KeptDesign {
  return designs().all.find(({ now }) => now.game === game.id) ?? demandDesign(editionId(game));
}

/** The design that a game was started from, with its files as they were then, unless it has been deleted. */
export function playedState(played: PlayedWith | undefined): readonly [KeptDesign, DesignState] | undefined {
  const design = played && findDesign(played.id);
  const state = design && statesOf(design).find(({ stamp }) => stamp === played.stamp);
  return state && [design, state];
}

/** The files of a design as it is now, or of one of its versions or played states. Never change their bytes in place. */
export async function folderOf(design: KeptDesign, state = design.now): Promise<Folder> {
  if (state.hashes.size === 0) return (await folders()).builtInFolder(design);
  const bytes = held.get(design.id)?.bytes ?? new Map<string, Uint8Array>();
  const lacking = [...state.hashes.values()].filter((hash) => !bytes.has(hash));
  const fetched = lacking.length > 0 ? await readFiles(design.id, lacking) : [];
  const files = [...state.hashes].map(([name, hash]) => {
    const file = bytes.get(hash) ?? fetched[lacking.indexOf(hash)];
    if (file === undefined) throw new Outdated(`${nameOf(design)} has just been changed or deleted. Try again.`);
    bytes.set(hash, file);
    return [name, file] as const;
  });
  return { path: state.path, files: new Map(files) };
}

/** One file, without waiting for the rest. */
export async function fileOf({ id, now }: KeptDesign, path: string): Promise<Uint8Array | undefined> {
  const hash = now.hashes.get(path);
  if (hash === undefined) return now.hashes.size === 0 ? fromShelf(SHELF.picture(path)) : undefined;
  return held.get(id)?.bytes.get(hash) ?? (await readFiles(id, [hash]))[0];
}

/** Files were asked for that a later change has removed. */
class Outdated extends Problem {}

/** What the worker needs to draw or print a design. Throws its mistake, if it has one, as a `Problem`. */
export async function orderOf(kept: KeptDesign, state = kept.now): Promise<Order> {
  if (state.reading === undefined) throw new Problem(state.mistake);
  const { design, pictures, print } = state.reading;
  if (kept.from === 'edition') return { game: state.game, design };
  const { path, files } = await folderOf(kept, state);
  const chosen = new Map([...files].map(([name, bytes]) => [name, { size: bytes.length, bytes }]));
  return { game: state.game, design, pictures, print, chosen: { path, files: chosen } };
}

type Known = Pick<DesignState, 'game' | 'title' | 'reading'>;

/** With `isRead`, what is `known` is the folder's reading, and no worker is started. */
async function stateOf(one: Pick<Held, 'bytes'>, folder: Folder, known: Known, isRead = false): Promise<DesignState> {
  const { hashOf, readFolder, stampOf } = await folders();
  const state = isRead
    ? { ...known, ...stampOf(folder), warnings: [], uses: [], readBy: '' }
    : await readFolder(folder, known);
  for (const file of folder.files.values()) one.bytes.set(hashOf(file), file);
  return state;
}

async function add(folder: Folder, facts: NewDesign): Promise<KeptDesign> {
  const { from, name, dropped, reading, game = currentDesign().now.game, title = folder.path } = facts;
  const bytes = new Map<string, Uint8Array>();
  const now = await stateOf({ bytes }, folder, { game, title, reading }, reading !== undefined);
  const design = { id: newId(), from, name, dropped, now, versions: [], played: [], changed: new Date().toISOString() };
  await store({ design, bytes }, design);
  await choose(design.id);
  return design;
}

/** The id of the stored design that takes a change, which for an edition, or for any fixed design's files, is a copy. */
async function storedId(id: string, changesFiles: boolean): Promise<string> {
  const design = demandDesign(id);
  if (design.from === 'edition' || (changesFiles && isFixed(design))) {
    if (lastCopy?.of !== id || describe().current.id !== lastCopy.id)
      lastCopy = { of: id, id: (await add(await folderOf(design), { from: 'own' })).id };
    return lastCopy.id;
  }
  // The packed design is stored once it is used, since a later app at this address may hold another.
  if (!held.has(id)) {
    const bytes = new Map<string, Uint8Array>();
    const now = {
      ...(await stateOf({ bytes }, await folderOf(design), design.now, true)),
      stamp: id,
      readBy: buildId(),
    };
    if (!(await store({ design, bytes }, { ...design, now }))) await catchUp();
  }
  return id;
}

/** If another tab has written meanwhile, `change` is called again on what that tab wrote. */
function update(
  asked: string,
  change: (design: KeptDesign, one: Held) => KeptDesign | Promise<KeptDesign>,
  changesFiles = false,
): Promise<KeptDesign> {
  return writing(async () => {
    const id = await storedId(asked, changesFiles);
    for (;;) {
      const one = held.get(id);
      if (one === undefined) throw new Problem(GONE);
      try {
        if (await store(one, await change(one.design, one))) return one.design;
      } catch (error) {
        if (!(error instanceof Outdated)) throw error;
        await catchUp();
        if (held.get(id)?.mark === one.mark) throw error;
      }
      await catchUp();
    }
  });
}

export interface NewDesign {
  readonly from: 'own' | 'files' | 'link';
  readonly dropped?: KeptDesign['dropped'];
  /** For a folder that was written from a reading, which then needs no worker. */
  readonly reading?: Reading;
  readonly name?: string;
  /** These stand in, if a mistake hides the design's own. */
  readonly game?: string;
  readonly title?: string;
}

/** Keeps a folder as a new design, even one with a mistake, and makes it current. */
export function createDesign(folder: Folder, facts: NewDesign = { from: 'files' }): Promise<KeptDesign> {
  askToLast();
  return writing(() => add(folder, facts));
}

/** Starts a new design from an edition, and makes it current. */
export async function createFromEdition(game: Game, edition?: Edition): Promise<KeptDesign> {
  return createDesign((await folders()).editionFolder(game, edition), { from: 'own' });
}

/**
 * Changes a design's files, reads them again and keeps them, mistake or not. A fixed design is copied first, and the copy,
 * which has another id, becomes current.
 *
 * `edit` gets the latest files and what they read as, and is called again if another tab writes meanwhile. So that
 * neither tab undoes the other's work, make the change to the files that it is given, not to an earlier copy.
 */
export function changeFiles(
  id: string,
  edit: (folder: Folder, state: DesignState) => FileChanges | Promise<FileChanges>,
): Promise<KeptDesign> {
  return changeFolder(id, async (folder, state) => (await folders()).withChanges(folder, await edit(folder, state)));
}

/** The same for the folder as a whole, as for undo or for going back to a version. */
export function changeFolder(
  id: string,
  edit: (folder: Folder, state: DesignState) => Folder | Promise<Folder>,
): Promise<KeptDesign> {
  askToLast();
  return update(
    id,
    async (design, one) => {
      const now = await stateOf(one, await edit(await folderOf(design), design.now), design.now);
      return { ...design, now, changed: now.stamp === design.now.stamp ? design.changed : new Date().toISOString() };
    },
    true,
  );
}

/**
 * Puts dropped files in place of a design's. What it was is frozen first, if it was changed in the app or had another
 * version. Gives nothing, and changes nothing, where that can't be done: the files should then be a design of their own.
 */
export async function replaceFiles(
  seen: KeptDesign,
  folder: Folder,
  dropped: KeptDesign['dropped'],
): Promise<KeptDesign | undefined> {
  const isEdited = ({ now, dropped: last }: KeptDesign): boolean => now.stamp !== last?.stamp;
  if (isFixed(seen) || (isEdited(seen) && seen.now.mistake !== undefined)) return undefined;
  await switchTo(seen.id);
  const replaced = await update(seen.id, async (design, one) => {
    // Another tab has just changed it.
    if (design.now.stamp !== seen.now.stamp) return design;
    const [state, changed] = [design.now, new Date().toISOString()];
    const now = await stateOf(one, folder, state);
    const version = state.reading?.design.version;
    const isRenumbered = version !== undefined && version !== now.reading?.design.version;
    const isFrozen = design.versions.some((kept) => kept.state.stamp === state.stamp);
    const name = isRenumbered ? version : 'Before the dropped files';
    const frozen = (isEdited(design) || isRenumbered) && !isFrozen ? [{ name, kept: changed, state }] : [];
    return { ...design, now, changed, dropped, versions: [...design.versions, ...frozen] };
  });
  return replaced.now.stamp === dropped?.stamp ? replaced : undefined;
}

/** Freezes the files as they are, in a copy if the design is fixed. Throws the design's mistake, if it has one. */
export function keepVersion(id: string, name: string): Promise<KeptDesign> {
  return update(
    id,
    (design) => {
      if (design.now.mistake !== undefined) throw new Problem(design.now.mistake);
      return { ...design, versions: [...design.versions, { name, kept: new Date().toISOString(), state: design.now }] };
    },
    true,
  );
}

/** Takes in the versions that came with a design's files, each among those of its date, unless it is there already. */
export function addVersions(id: string, { name, versions: brought }: Omit<Archive, 'folder'>): Promise<KeptDesign> {
  return update(id, async (design, one) => {
    const versions = [...design.versions];
    for (const { folder, ...version } of brought) {
      const state = await stateOf(one, folder, design.now);
      const isKnown = (known: Version): boolean =>
        known.name === version.name && (known.kept === version.kept || known.state.stamp === state.stamp);
      if (!design.versions.some(isKnown)) versions.push({ ...version, state });
    }
    return { ...design, name: design.name ?? name, versions: versions.sort((a, b) => a.kept.localeCompare(b.kept)) };
  });
}

/** With no name, it goes by its title again. */
export function renameDesign(id: string, name: string | undefined): Promise<KeptDesign> {
  return update(id, (design) => ({ ...design, name }));
}

export async function noteDownload({ id, from, now: { stamp } }: KeptDesign): Promise<void> {
  if (from !== 'edition')
    await update(id, (design) => ({ ...design, downloaded: { time: new Date().toISOString(), stamp } }));
}

/** Keeps the design's files as they are now for a game that is starting, which should remember what this gives. */
export function notePlayed(design: KeptDesign): PlayedWith {
  const { id, from, now, played } = design;
  const lacks = (states: readonly DesignState[]): boolean => states.every(({ stamp }) => stamp !== now.stamp);
  if (from !== 'edition' && lacks(played))
    void failureOf(
      update(id, (latest) => {
        const state = statesOf(latest).find(({ stamp }) => stamp === now.stamp) ?? now;
        return lacks(latest.played) ? { ...latest, played: [...latest.played, state] } : latest;
      }),
    );
  return { id, stamp: now.stamp };
}

/** With its versions. Its games stay, and have their rules but not its pictures. */
export async function deleteDesign(id: string): Promise<void> {
  await writing(async () => {
    if (held.get(id)?.mark !== undefined) await eraseDesign(id);
    held.delete(id);
  });
  await storeAgain();
}

/** A later build may read the same files in another way. */
function readAgain(): void {
  for (const { design } of held.values()) {
    if (statesOf(design).every(({ readBy }) => readBy === buildId())) continue;
    const again = update(design.id, async (latest, one) => {
      const states = new Map<string, DesignState>();
      for (const state of statesOf(latest))
        if (!states.has(state.stamp))
          states.set(state.stamp, {
            ...(await stateOf(one, await folderOf(latest, state), state)),
            stamp: state.stamp,
          });
      const fresh = (state: DesignState): DesignState => states.get(state.stamp) ?? state;
      const versions = latest.versions.map((version) => ({ ...version, state: fresh(version.state) }));
      return { ...latest, now: fresh(latest.now), versions, played: latest.played.map(fresh) };
    });
    void failureOf(again);
  }
}

export async function openDesigns(): Promise<void> {
  await readHeld();
  // Not while the first screen is being drawn.
  void painted().then(painted).then(readAgain);
}
