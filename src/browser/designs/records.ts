import type { DBSchema } from 'idb';
import { database } from '../database.js';
import { type KeptDesign, statesOf } from './design.js';

export interface DesignRecord {
  readonly design: KeptDesign;
  /** New with every write, so that a tab can tell whether another has written since it read. */
  readonly mark: string;
}

interface Schema extends DBSchema {
  designs: { key: string; value: DesignRecord };
  /** Each file once, however many of a design's versions have it. */
  files: { key: [id: string, hash: string]; value: Uint8Array };
  /** The ids of the designs that have been used, the current one first, and that of the packed one which was last opened. */
  lists: { key: 'recent' | 'packed'; value: readonly string[] };
}

const transact = database<Schema>('printplay-designs', ['designs', 'files', 'lists']);

export function hashesIn(design: KeptDesign | undefined): Set<string> {
  return new Set(design ? statesOf(design).flatMap(({ hashes }) => [...hashes.values()]) : []);
}

type Ids = readonly string[] | undefined;

export function readDesigns(): Promise<[DesignRecord[], recent: Ids, packed: Ids]> {
  return transact('readonly', (stores) => {
    const lists = stores.objectStore('lists');
    return Promise.all([stores.objectStore('designs').getAll(), lists.get('recent'), lists.get('packed')]);
  });
}

export function readFiles(id: string, hashes: readonly string[]): Promise<(Uint8Array | undefined)[]> {
  return transact('readonly', (stores) =>
    Promise.all(hashes.map((hash) => stores.objectStore('files').get([id, hash]))),
  );
}

/**
 * Writes nothing, and gives false, unless what is stored has the mark `known`. `bytes` has each file that is new, by its
 * hash. Files that no state needs any more are deleted.
 */
export function writeDesign(
  record: DesignRecord,
  known: string | undefined,
  bytes: ReadonlyMap<string, Uint8Array>,
): Promise<boolean> {
  const { id } = record.design;
  return transact('readwrite', async (stores) => {
    const [designs, files] = [stores.objectStore('designs'), stores.objectStore('files')];
    const found = await designs.get(id);
    if (found?.mark !== known) return false;
    const [before, after] = [hashesIn(found?.design), hashesIn(record.design)];
    await Promise.all([
      ...[...before].map((hash) => after.has(hash) || files.delete([id, hash])),
      ...[...bytes].map(([hash, file]) => after.has(hash) && !before.has(hash) && files.put(file, [id, hash])),
      designs.put(record, id),
    ]);
    return true;
  });
}

export function writeCurrent(id: string): Promise<void> {
  return transact('readwrite', async (stores) => {
    const recent = (await stores.objectStore('lists').get('recent')) ?? [];
    await stores.objectStore('lists').put([...new Set([id, ...recent])], 'recent');
  });
}

export async function writePacked(id: string): Promise<void> {
  await transact('readwrite', (stores) => stores.objectStore('lists').put([id], 'packed'));
}

export function eraseDesign(id: string): Promise<void> {
  return transact('readwrite', async (stores) => {
    await stores.objectStore('designs').delete(id);
    // An array sorts after every text.
    await stores.objectStore('files').delete(IDBKeyRange.bound([id], [id, []]));
  });
}
