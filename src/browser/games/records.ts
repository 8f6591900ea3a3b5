import type { SavedGame } from '../../web/protocol.js';
import { result, transact } from './database.js';

export interface GameRecord extends SavedGame {
  /** With `began`, the same for every copy of one game. */
  readonly game: string;
  readonly began: string;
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

function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

export function readRecords(): Promise<GameRecord[]> {
  return transact('readonly', ({ games }) => result<GameRecord[]>(games.getAll()));
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return transact('readonly', async ({ games, parts }) => {
    const [record, texts] = await Promise.all([
      result<GameRecord | undefined>(games.get(id)),
      result<string[]>(parts.getAll(partsOf(id))),
    ]);
    return record && { record, text: texts.join('') };
  });
}

/** Writes nothing, and gives false, if another tab has written since. A game that was deleted is put back whole. */
export function writeGame({ record, text }: StoredGame, known: Known | undefined): Promise<boolean> {
  return transact('readwrite', async ({ games, parts }) => {
    const found = await result<GameRecord | undefined>(games.get(record.id));
    if (found && found.mark !== known?.mark) return false;
    const offset = found && known ? known.length : 0;
    if (offset === 0) parts.delete(partsOf(record.id));
    parts.put(text.slice(offset), [record.id, offset]);
    games.put({ ...found, ...record, name: (found ?? record).name }, record.id);
    return true;
  });
}

export function renameGame(id: string, name: string | undefined): Promise<void> {
  return transact('readwrite', async ({ games }) => {
    const found = await result<GameRecord | undefined>(games.get(id));
    if (found) games.put({ ...found, name }, id);
  });
}

export function deleteGame(id: string): Promise<void> {
  return transact('readwrite', async ({ games, parts }) => {
    games.delete(id);
    parts.delete(partsOf(id));
  });
}
