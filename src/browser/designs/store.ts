// The designs of this browser, of which one is current. Every tab follows the same one.
//
// Changes run one at a time, and each is stored before the page shows it. If storage fails, the change stands in this
// tab, `failure` says why, and it is tried again with the next change.
import type { Edition } from '../../core/design/editions.js';
import type { Game } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { newId } from '../../web/page/ids.js';
import { askToLast, otherTabs } from '../database.js';
import { buildId } from '../install/hosting.js';
import type { Order } from '../print/messages.js';
import { Watched } from '../watched.js';
import {
  type DesignState,
  EDITION_DESIGNS,
  editionId,
  type FileChanges,
  type Folder,
  gameOf,
  type KeptDesign,
  nameOf,
  type PlayedWith,
  statesOf,
} from './design.js';
import { eraseDesign, hashesIn, readDesigns, readFiles, writeCurrent, writeDesign } from './records.js';

export interface Designs {
  readonly current: KeptDesign;
  /** Those that have been used, latest first, and then the rest, with every edition. */
  readonly all: readonly KeptDesign[];
  /** Those with changes that would be lost with this tab. */
  readonly unstored: readonly KeptDesign[];
  /** Why they are not stored. */
  readonly failure?: string;
}

/** A design as this tab has it. */
interface Held {
  design: KeptDesign;
  /** That of the record which this tab last read or wrote. */
  mark?: string;
  failure?: string;
  /** The files that have been fetched or added, by their hashes. */
  readonly bytes: Map<string, Uint8Array>;
}

const GONE = 'That design is no longer there.';
const tabs = otherTabs('printplay-designs-changed');
const held = new Map<string, Held>();
let recent: readonly string[] = [];
/** Whether storage lacks this tab's choice of the current design. */
let isChoiceUnstored = false;
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
/** The copy that was last made of an edition, which takes any change that was still on its way to the edition. */
let lastCopy: { readonly of: string; readonly id: string } | undefined;

const folders = () => import('./folders.js');

function describe(): Designs {
  const rank = ({ id }: KeptDesign): number => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  const all = [...EDITION_DESIGNS, ...[...held.values()].map(({ design }) => design)].sort((a, b) => rank(a) - rank(b));
  const unstored = [...held.values()].filter(({ failure }) => failure !== undefined);
  return { current: at(all, 0), all, unstored: unstored.map(({ design }) => design), failure: unstored[0]?.failure };
}

const shown = new Watched(describe());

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

export function findDesign(id: string): KeptDesign | undefined {
  return held.get(id)?.design ?? EDITION_DESIGNS.find((design) => design.id === id);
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
  if (design.from === 'edition') return (await folders()).editionFolder(gameOf(design), state.reading?.design.edition);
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

/** Files were asked for that a later change has removed. */
class Outdated extends Problem {}

/** What the worker needs to draw or print a design. Throws its mistake, if it has one, as a `Problem`. */
export async function orderOf(kept: KeptDesign, state = kept.now): Promise<Order> {
  if (state.reading === undefined) throw new Problem(state.mistake);
  const { design, pictures, print } = state.reading;
  if (kept.from === 'edition') return { game: state.game, design };
  const { path, files } = await folderOf(kept, state);
  const chosen = new Map([...files].map(([name, bytes]) => [name, { blob: { size: bytes.length }, bytes }]));
  return { game: state.game, design, pictures, print, chosen: { path, files: chosen } };
}

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work).finally(() => shown.set(describe()));
  queue = done.catch(() => undefined);
  return done;
}

/** As `inTurn`, for work that writes. The tab asks before it closes on such work. */
function writing<Value>(work: () => Promise<Value>): Promise<Value> {
  waiting++;
  return inTurn(work).finally(() => {
    waiting--;
    tabs.tell();
  });
}

/** Why storage failed, if it did. */
function failureOf(work: Promise<unknown>): Promise<string | undefined> {
  return work.then(
    () => undefined,
    (error) => {
      if (!(error instanceof Problem)) throw error;
      return error.message;
    },
  );
}

/** Takes in what other tabs have stored. */
async function catchUp(): Promise<void> {
  const [records, stored = []] = await readDesigns();
  if (!isChoiceUnstored) recent = stored;
  for (const [id, { failure }] of held)
    if (failure === undefined && !records.some(({ design }) => design.id === id)) held.delete(id);
  for (const { design, mark } of records) {
    const known = held.get(design.id);
    if (known?.failure === undefined && known?.mark !== mark)
      held.set(design.id, { design, mark, bytes: known?.bytes ?? new Map() });
  }
}

async function choose(id: string): Promise<void> {
  recent = [...new Set([id, ...recent])];
  isChoiceUnstored = (await failureOf(writeCurrent(id))) !== undefined;
}

/** False, with nothing changed, if another tab got there first. */
async function store(one: Held, design: KeptDesign): Promise<boolean> {
  const mark = newId();
  let isFirst = true;
  const write = async (): Promise<void> => {
    isFirst = await writeDesign({ design, mark }, one.mark, one.bytes);
  };
  const failure = await failureOf(write());
  if (!isFirst) return one.failure !== undefined && storeApart(one, design);
  held.set(design.id, Object.assign(one, { design, failure }, failure === undefined && { mark }));
  const needed = hashesIn(design);
  for (const hash of one.bytes.keys()) if (!needed.has(hash)) one.bytes.delete(hash);
  return true;
}

/** Both tabs have shown changes that the other lacks, so each keeps a design of its own. The versions stay with the other. */
async function storeApart(one: Held, design: KeptDesign): Promise<true> {
  const wasCurrent = recent[0] === design.id;
  const isWhole = ({ hashes }: DesignState): boolean => [...hashes.values()].every((hash) => one.bytes.has(hash));
  const versions = design.versions.filter(({ state }) => isWhole(state));
  const copy = { ...design, id: newId(), name: `${nameOf(design)} (copy)`, versions, played: [] };
  held.delete(design.id);
  await store({ design: copy, bytes: one.bytes }, copy);
  await failureOf(catchUp());
  if (wasCurrent) await choose(copy.id);
  return true;
}

async function stateOf(
  one: Pick<Held, 'bytes'>,
  folder: Folder,
  last: Pick<DesignState, 'game' | 'title'>,
): Promise<DesignState> {
  const { hashOf, readFolder } = await folders();
  const state = await readFolder(folder, last);
  for (const file of folder.files.values()) one.bytes.set(hashOf(file), file);
  return state;
}

async function add(folder: Folder, facts: NewDesign): Promise<KeptDesign> {
  const { id = newId(), from, name, game = currentDesign().now.game, title = folder.path } = facts;
  const bytes = new Map<string, Uint8Array>();
  const now = await stateOf({ bytes }, folder, { game, title });
  const design: KeptDesign = { id, from, name, now, versions: [], played: [], changed: new Date().toISOString() };
  if (!(await store({ design, bytes }, design))) await catchUp();
  await choose(id);
  return demandDesign(id);
}

/** An edition can't be changed, so its copy is. */
async function ownId(id: string): Promise<string> {
  const design = demandDesign(id);
  if (design.from !== 'edition') return id;
  if (lastCopy?.of !== id || recent[0] !== lastCopy.id) {
    const copy = await add(await folderOf(design), { from: 'own' });
    lastCopy = { of: id, id: copy.id };
  }
  return lastCopy.id;
}

/** If another tab has written meanwhile, `change` is called again on what that tab wrote. */
function update(
  asked: string,
  change: (design: KeptDesign, one: Held) => KeptDesign | Promise<KeptDesign>,
): Promise<KeptDesign> {
  return writing(async () => {
    const id = await ownId(asked);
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
  readonly from: Exclude<KeptDesign['from'], 'edition'>;
  readonly id?: string;
  readonly name?: string;
  /** These stand in, if a mistake hides the design's own. */
  readonly game?: string;
  readonly title?: string;
}

/** Keeps a folder as a new design, even one with a mistake, and makes it current. */
export function createDesign(folder: Folder, facts: NewDesign = { from: 'files' }): Promise<KeptDesign> {
  if (facts.from !== 'app') askToLast();
  return writing(() => add(folder, facts));
}

/** Starts a new design from an edition, and makes it current. */
export async function createFromEdition(game: Game, edition?: Edition): Promise<KeptDesign> {
  return createDesign((await folders()).editionFolder(game, edition), { from: 'own' });
}

/** The page shows the switch at once. */
export function switchTo(id: string): Promise<void> {
  recent = [...new Set([id, ...recent])];
  shown.set(describe());
  return writing(() => choose(id));
}

/**
 * Changes a design's files, reads them again and keeps them, mistake or not. An edition is copied first, and the copy,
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
  return update(id, async (design, one) => {
    const now = await stateOf(one, await edit(await folderOf(design), design.now), design.now);
    return { ...design, now, changed: now.stamp === design.now.stamp ? design.changed : new Date().toISOString() };
  });
}

/** Freezes the files as they are. Throws the design's mistake, if it has one. */
export function keepVersion(id: string, name: string): Promise<KeptDesign> {
  return update(id, (design) => {
    if (design.now.mistake !== undefined) throw new Problem(design.now.mistake);
    return { ...design, versions: [...design.versions, { name, kept: new Date().toISOString(), state: design.now }] };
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
      update(id, (latest) => (lacks(latest.played) ? { ...latest, played: [...latest.played, now] } : latest)),
    );
  return { id, stamp: now.stamp };
}

/** Tries again to store what storage refused. */
export function storeAgain(): Promise<void> {
  return writing(async () => {
    for (const one of [...held.values()]) if (one.failure !== undefined) await store(one, one.design);
    if (isChoiceUnstored && recent[0] !== undefined) await choose(recent[0]);
  });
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
        if (!states.has(state.stamp)) states.set(state.stamp, await stateOf(one, await folderOf(latest, state), state));
      const fresh = (state: DesignState): DesignState => states.get(state.stamp) ?? state;
      const versions = latest.versions.map((version) => ({ ...version, state: fresh(version.state) }));
      return { ...latest, now: fresh(latest.now), versions, played: latest.played.map(fresh) };
    });
    void failureOf(again);
  }
}

/** Reads the designs, each with its last reading, so that the first screen needs no worker. */
export async function openDesigns(): Promise<void> {
  const look = () => inTurn(() => failureOf(catchUp()));
  tabs.hear(look);
  addEventListener('beforeunload', (event) => {
    if (waiting > 0 || designs().unstored.length > 0) event.preventDefault();
  });
  await look();
  setTimeout(readAgain, 1000);
}
