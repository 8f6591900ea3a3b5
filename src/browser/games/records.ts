// Games are kept in IndexedDB, which says when a write is on disk. Chromium writes localStorage some seconds late.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { Problem } from '../../core/problem.js';
import type { SavedGame } from '../../web/protocol.js';
import type { Origin } from '../../web/room/host.js';

export interface GameRecord extends SavedGame {
  readonly origin?: Origin;
  /** New with every write, so that a tab can tell whether another has written since it read. */
  readonly mark: string;
}

export interface StoredGame {
  readonly record: GameRecord;
  /** The save file. */
  readonly text: string;
}

/** What a tab last read or wrote: the record's mark, and how much of the tab's text is stored under it. */
export interface Known {
  readonly mark: string;
  readonly length: number;
}

/** Every version of the app on an origin shares this, so it may gain fields and never change one. */
interface Schema extends DBSchema {
  /** What a list shows of each game, by its id. */
  games: { key: string; value: GameRecord };
  /** Each game's save in pieces, so that a line costs one short write. */
  parts: { key: [id: string, offset: number]; value: string };
}

const STORES = ['games', 'parts'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** Safari can leave a request unanswered for ever, and play must go on. */
const TIMEOUT_MS = 8000;
/** How long storage is left alone after a timeout, so that not every tap waits for it. */
const REST_MS = 60_000;
const NOT_WORKING = "This browser's storage is not working.";

let timedOutAt = Number.NEGATIVE_INFINITY;
let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  const start = (database: IDBPDatabase<Schema>) => database.transaction(STORES, mode, { durability: 'strict' });
  // A phone closes the connection of a page that sleeps, and so does clearing a site's data.
  const started = await connection?.then(start).catch(() => undefined);
  if (started) return started;
  connection = openDB<Schema>('printplay', undefined, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name);
    },
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
  });
  return start(await connection);
}

function cause(error: unknown): string {
  const { name } = Object(error);
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  return ['TimeoutError', 'AbortError', 'UnknownError'].includes(name) ? NOT_WORKING : 'This browser forbids storage.';
}

/** All or nothing, and on disk once it resolves. Rejects with a `Problem` that says what is wrong with storage. */
async function transact<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  if (performance.now() - timedOutAt < REST_MS) throw new Problem(NOT_WORKING);
  let transaction: Transaction<Mode> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      timedOutAt = performance.now();
      connection = undefined;
      reject(new DOMException('No answer', 'TimeoutError'));
    }, TIMEOUT_MS);
  });
  try {
    transaction = await Promise.race([begin(mode), timeout]);
    const [value] = await Promise.race([Promise.all([work(transaction), transaction.done]), timeout]);
    return value;
  } catch (error) {
    const why = cause(transaction?.error ?? error);
    try {
      transaction?.abort();
    } catch {
      // It had ended already.
    }
    throw new Problem(why, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

export function readRecords(): Promise<GameRecord[]> {
  return transact('readonly', (stores) => stores.objectStore('games').getAll());
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return transact('readonly', async (stores) => {
    const record = await stores.objectStore('games').get(id);
    return record && { record, text: (await stores.objectStore('parts').getAll(partsOf(id))).join('') };
  });
}

/** Writes nothing, and gives false, if another tab has written since. A game that was deleted is put back whole. */
export function writeGame({ record, text }: StoredGame, known: Known | undefined): Promise<boolean> {
  return transact('readwrite', async (stores) => {
    const [games, parts] = [stores.objectStore('games'), stores.objectStore('parts')];
    const found = await games.get(record.id);
    if (found && found.mark !== known?.mark) return false;
    const offset = found && known ? known.length : 0;
    // A transaction keeps its requests in order, so none need wait for the one before.
    await Promise.all([
      offset === 0 && parts.delete(partsOf(record.id)),
      parts.put(text.slice(offset), [record.id, offset]),
      games.put({ ...found, ...record, name: (found ?? record).name }, record.id),
    ]);
    return true;
  });
}

export function renameGame(id: string, name: string | undefined): Promise<void> {
  return transact('readwrite', async (stores) => {
    const found = await stores.objectStore('games').get(id);
    if (found) await stores.objectStore('games').put({ ...found, name }, id);
  });
}

export function deleteGame(id: string): Promise<void> {
  return transact('readwrite', async (stores) => {
    await stores.objectStore('games').delete(id);
    await stores.objectStore('parts').delete(partsOf(id));
  });
}
