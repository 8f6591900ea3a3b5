import type { DBSchema } from 'idb';
import type { SavedGame } from '../../web/protocol.js';
import type { Origin } from '../../web/room/host.js';
import { database } from '../database.js';
import type { PlayedWith } from '../designs/design.js';

export interface GameRecord extends SavedGame {
  readonly origin?: Origin;
  /** A game from a file, or from an app that kept no designs, has none. */
  readonly design?: PlayedWith;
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

const transact = database<Schema>('printplay', ['games', 'parts']);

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
