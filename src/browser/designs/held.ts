// The designs as this tab has them, kept in step with storage and with other tabs.
//
// Changes run one at a time, and each is stored before the page shows it. If storage fails, the change stands in this
// tab, `failure` says why, and it is tried again with the next change.
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { newId } from '../../web/page/ids.js';
import { otherTabs } from '../database.js';
import { Watched } from '../watched.js';
import { type DesignState, EDITION_DESIGNS, type KeptDesign, nameOf, packedDesign } from './design.js';
import { hashesIn, readDesigns, writeCurrent, writeDesign, writePacked } from './records.js';

export interface Designs {
  readonly current: KeptDesign;
  /** Those that have been used, latest first, and then the rest, with every edition. */
  readonly all: readonly KeptDesign[];
  /** Those with changes that would be lost with this tab. */
  readonly unstored: readonly KeptDesign[];
  /** Why they are not stored. */
  readonly failure?: string;
  /** Why the stored ones could not be read, and so are not in `all`. */
  readonly unread?: string;
}

/** A design as this tab has it. */
export interface Held {
  design: KeptDesign;
  /** That of the record which this tab last read or wrote. */
  mark?: string;
  failure?: string;
  /** The files that have been fetched or added, by their hashes. */
  readonly bytes: Map<string, Uint8Array>;
}

const tabs = otherTabs('printplay-designs-changed');
export const PACKED = packedDesign();
const BUILT_IN = [...EDITION_DESIGNS, ...(PACKED ? [PACKED] : [])];

export const held = new Map<string, Held>();
/** The ids of the designs that have been used, the current one first. */
let recent: readonly string[] = [];
let packedBefore: string | undefined;
/** How many switches are on their way to storage, and whether the last one failed. */
let choices = 0;
let isChoiceUnstored = false;
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let unread: string | undefined;

export function findDesign(id: string): KeptDesign | undefined {
  return held.get(id)?.design ?? BUILT_IN.find((design) => design.id === id);
}

export function describe(): Designs {
  const rank = ({ id }: KeptDesign): number => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  const all = [...BUILT_IN.filter(({ id }) => !held.has(id)), ...[...held.values()].map(({ design }) => design)];
  all.sort((a, b) => rank(a) - rank(b));
  const unstored = [...held.values()].filter(({ failure }) => failure !== undefined);
  return {
    current: at(all, 0),
    all,
    unstored: unstored.map(({ design }) => design),
    failure: unstored[0]?.failure,
    unread,
  };
}

export const shown = new Watched(describe());

export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work).finally(() => shown.set(describe()));
  queue = done.catch(() => undefined);
  return done;
}

/** As `inTurn`, for work that writes. The tab asks before it closes on such work. */
export function writing<Value>(work: () => Promise<Value>): Promise<Value> {
  waiting++;
  return inTurn(work).finally(() => {
    waiting--;
    tabs.tell();
  });
}

/** Why storage failed, if it did. */
export function failureOf(work: Promise<unknown>): Promise<string | undefined> {
  return work.then(
    () => undefined,
    (error) => {
      if (!(error instanceof Problem)) throw error;
      return error.message;
    },
  );
}

/** Takes in what other tabs have stored. */
export async function catchUp(): Promise<void> {
  const [records, stored = [], packedLast] = await readDesigns();
  if (choices === 0 && !isChoiceUnstored) recent = stored;
  packedBefore = packedLast?.[0];
  for (const [id, { failure }] of held)
    if (failure === undefined && !records.some(({ design }) => design.id === id)) held.delete(id);
  for (const { design, mark } of records) {
    const known = held.get(design.id);
    if (known?.failure === undefined && known?.mark !== mark)
      held.set(design.id, { design, mark, bytes: known?.bytes ?? new Map() });
  }
}

export async function choose(id: string): Promise<void> {
  recent = [...new Set([id, ...recent])];
  isChoiceUnstored = (await failureOf(writeCurrent(id))) !== undefined;
}

/** False, with nothing changed, if another tab got there first. */
export async function store(one: Held, design: KeptDesign): Promise<boolean> {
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

/** The page shows the switch at once. */
export function switchTo(id: string): Promise<void> {
  recent = [...new Set([id, ...recent])];
  shown.set(describe());
  choices++;
  return inTurn(() => choose(id)).finally(() => {
    choices--;
    tabs.tell();
  });
}

/** Tries again to store what storage refused. */
export function storeAgain(): Promise<void> {
  return writing(async () => {
    for (const one of [...held.values()]) if (one.failure !== undefined) await store(one, one.design);
    if (isChoiceUnstored) await choose(describe().current.id);
  });
}

/** Takes in what other tabs have stored, in case this one wasn't told. */
export function look(): Promise<void> {
  return inTurn(async () => {
    unread = await failureOf(catchUp());
  });
}

/** Reads the designs, each with its last reading, so that the first screen needs no worker. */
export async function readHeld(): Promise<void> {
  tabs.hear(look);
  addEventListener('beforeunload', (event) => {
    if (waiting > 0 || shown.value.unstored.length > 0) event.preventDefault();
  });
  await look();
  // An app that was made for a design opens with it once, and after that leaves the choice to the user.
  if (PACKED && PACKED.id !== packedBefore) void failureOf(switchTo(PACKED.id).then(() => writePacked(PACKED.id)));
}
