// Games and designs are kept in IndexedDB, which says when a write is on disk. Chromium writes localStorage some seconds late.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { Problem } from '../core/problem.js';
import { newId } from '../web/page/ids.js';

/** Safari can leave a request unanswered for ever, and play must go on. */
const TIMEOUT_MS = 8000;
/** How long storage is left alone after a timeout, so that not every tap waits for it. */
const REST_MS = 60_000;
const NOT_WORKING = "This browser's storage is not working.";

function cause(error: unknown): string {
  const { name } = Object(error);
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  return ['TimeoutError', 'AbortError', 'UnknownError'].includes(name) ? NOT_WORKING : 'This browser forbids storage.';
}

type Transaction<Schema, Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** All or nothing, and on disk once it resolves. Rejects with a `Problem` that says what is wrong with storage. */
type Transact<Schema> = <Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (transaction: Transaction<Schema, Mode>) => Promise<Value>,
) => Promise<Value>;

/** A database is never upgraded, since a tab of an older app may be using it. New stores go in a new one. */
export function database<Schema extends DBSchema>(name: string, stores: StoreNames<Schema>[]): Transact<Schema> {
  let timedOutAt = Number.NEGATIVE_INFINITY;
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Schema, Mode>> {
    const start = (opened: IDBPDatabase<Schema>) => opened.transaction(stores, mode, { durability: 'strict' });
    // A phone closes the connection of a page that sleeps, and so does clearing a site's data.
    const started = await connection?.then(start).catch(() => undefined);
    if (started) return started;
    connection = openDB<Schema>(name, undefined, {
      upgrade(created) {
        for (const store of stores) created.createObjectStore(store);
      },
      blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
    });
    return start(await connection);
  }

  return async (mode, work) => {
    if (performance.now() - timedOutAt < REST_MS) throw new Problem(NOT_WORKING);
    let transaction: Transaction<Schema, typeof mode> | undefined;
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
  };
}

/** Firefox prompts for lasting storage, so call this only once there is something to keep. */
export function askToLast(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Safari 15.0 has no BroadcastChannel, but every browser tells its other tabs of a change to localStorage. */
export function otherTabs(key: string): { tell(): void; hear(look: () => void): void } {
  return {
    tell() {
      try {
        localStorage.setItem(key, newId());
      } catch {
        // No harm is done: other tabs read storage again when they are shown, and an outdated write is refused.
      }
    },
    hear(look) {
      addEventListener('storage', (event) => event.key === key && !document.hidden && look());
      document.addEventListener('visibilitychange', () => !document.hidden && look());
    },
  };
}
