// IndexedDB, because only it says when a write is on disk. Chromium writes localStorage some seconds late.
import { Problem } from '../../core/problem.js';

/** Every version of the app on an origin shares these, so they may gain fields and never change one. */
const NAME = 'printplay';
const STORES = ['games', 'parts'];
/** Safari can leave a request unanswered for ever. */
const PATIENCE_MS = 8000;

export interface Stores {
  /** What a list shows of each game, by its id. */
  readonly games: IDBObjectStore;
  /** Each game's save in pieces, by its id and the piece's offset, so that a line costs one short write. */
  readonly parts: IDBObjectStore;
}

/** How long storage that gave no answer is left alone, so that not every tap waits for it. */
const REST_MS = 60_000;

let silentAt = Number.NEGATIVE_INFINITY;
let opening: Promise<IDBDatabase> | undefined;

export function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function silence(): DOMException {
  return new DOMException('No answer', 'TimeoutError');
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    result(request).then((database) => {
      database.onversionchange = () => database.close();
      resolve(database);
    }, reject);
    setTimeout(() => reject(silence()), PATIENCE_MS);
  });
}

async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
  const start = (database: IDBDatabase): IDBTransaction => database.transaction(STORES, mode, { durability: 'strict' });
  // A phone closes the connection of a page that sleeps, and so does clearing a site's data.
  const started = await opening?.then(start).catch(() => undefined);
  if (started) return started;
  opening = open();
  return start(await opening);
}

function cause(error: unknown): string {
  const { name } = Object(error);
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  return ['TimeoutError', 'AbortError', 'UnknownError'].includes(name)
    ? "This browser's storage is not working."
    : 'This browser forbids storage.';
}

/** All or nothing, and on disk once it resolves. Rejects with a `Problem` that says what is wrong with storage. */
export async function transact<Value>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => Promise<Value>,
): Promise<Value> {
  if (performance.now() - silentAt < REST_MS) throw new Problem(cause(silence()));
  let transaction: IDBTransaction | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const begun = await begin(mode);
    transaction = begun;
    const done = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error ?? new DOMException('Aborted', 'AbortError'));
      timer = setTimeout(() => reject(silence()), PATIENCE_MS);
    });
    const stores = { games: begun.objectStore('games'), parts: begun.objectStore('parts') };
    return (await Promise.all([work(stores), done]))[0];
  } catch (error) {
    if (Object(error).name === 'TimeoutError') silentAt = performance.now();
    try {
      transaction?.abort();
    } catch {
      // It had ended already.
    }
    throw new Problem(cause(error), { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
