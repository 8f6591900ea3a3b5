// The deck of a design's folder as a table, and a changed table as changes to that folder.
import { strToU8 } from 'fflate';
import type { DeckFormat } from '../../../core/design/deck.js';
import { parseEdition } from '../../../core/design/editions.js';
import { demandRules } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { remembered } from '../../../core/remembered.js';
import { csvSheet } from '../../../formats/deck/csv.js';
import { type DeckTable, tableCsv, tableOf } from '../../../formats/deck/table.js';
import { getField, removeField, setField } from '../../../formats/design/edit.js';
import { formatDeck } from '../../../formats/design-writer.js';
import { tooLarge } from '../../../formats/host.js';
import { fileText, hasSignature, ZIP_SIGNATURE } from '../../../formats/text-file.js';
import type { FileChanges, Folder } from '../../designs/design.js';
import { designText } from '../../designs/folders.js';
import { SHARED_WORKER } from '../../print/print-worker.js';
import { beside, chosenFiles } from '../../print/worker/files.js';

export interface DeckSource {
  /** Among the folder's files. For a design that has its edition's cards, it is where they would be written. */
  readonly path: string;
  readonly bytes?: Uint8Array;
  /** As the design file has them. */
  readonly written?: string;
  readonly encoding?: string;
  readonly edition?: string;
}

/** By a deck's bytes. A table that was just written is given back to the letter, with its empty rows. */
const tables = new WeakMap<Uint8Array, DeckTable>();

/** Finds a file as the design's reader does. Throws a `Problem` if it isn't there. */
export function fileIn({ files }: Folder, path: string, what: string, limit: number): readonly [string, Uint8Array] {
  const host = chosenFiles(new Map([...files].map(([name, bytes]) => [name, { size: bytes.length, bytes }])));
  const bytes = host.readBytes(path, what, limit);
  return [files.has(path) ? path : ([...files].find(([, file]) => file === bytes)?.[0] ?? path), bytes];
}

/** A path that no file has, on any system: `art/fox.png`, or failing that `art/fox-2.png`. */
export function freePath({ files }: Folder, wanted: string): string {
  const taken = new Set([...files.keys()].map((path) => path.toLowerCase()));
  let path = wanted;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
  return path;
}

/** Throws a `Problem` if the design file can't be read, or names a deck that isn't there. */
export const sourceOf = remembered((folder: Folder): DeckSource => {
  const text = designText(folder);
  const [written, encoding, edition] = ['deck', 'encoding', 'edition'].map(
    (name) => String(getField(text, [name]) ?? '') || undefined,
  );
  if (written === undefined) return { path: freePath(folder, beside(folder.path, 'deck.csv')), edition };
  const [path, bytes] = fileIn(
    folder,
    beside(folder.path, written.replaceAll('\\', '/')),
    'deck',
    LIMITS.workbookBytes,
  );
  return { path, bytes, written, encoding };
});

/** Undefined for a deck that `fetchTable` has yet to read. Throws a `Problem` for one that is no table. */
export function tableIn(folder: Folder, game: Game, format: DeckFormat): DeckTable | undefined {
  const { path, bytes, encoding, edition = 'original' } = sourceOf(folder);
  const parsed = (text: string): DeckTable => tableOf(path, [csvSheet(path, text)], format);
  if (bytes === undefined) {
    const named = parseEdition(edition);
    const { deck = [] } = demandRules(game, { edition: named.ok ? named.value : undefined });
    return parsed(fileText(strToU8(formatDeck(deck)), path, 'deck'));
  }
  if (!tables.has(bytes) && encoding === undefined && !hasSignature(bytes, ZIP_SIGNATURE)) {
    if (bytes.length > LIMITS.designBytes) throw tooLarge(path, 'deck', LIMITS.designBytes);
    tables.set(bytes, parsed(fileText(bytes, path, 'deck')));
  }
  return tables.get(bytes);
}

export async function fetchTable(folder: Folder, game: Game): Promise<void> {
  const { path, bytes, encoding } = sourceOf(folder);
  if (bytes) tables.set(bytes, await SHARED_WORKER.run('table', game.id, path, bytes, encoding));
}

/** The table is written as CSV in UTF-8. A workbook stays in the folder as it was, with its formulas and other sheets. */
export function withTable(
  folder: Folder,
  game: Game,
  format: DeckFormat,
  change: (table: DeckTable) => DeckTable,
): FileChanges {
  const source = sourceOf(folder);
  const old = tableIn(folder, game, format);
  if (old === undefined) throw new Problem('The deck has just been replaced. Make that change again.');
  const table = change(old);
  const bytes = strToU8(tableCsv(table));
  if (bytes.length > LIMITS.designBytes) throw tooLarge('That', 'deck', LIMITS.designBytes);
  tables.set(bytes, table);
  const isInPlace = /\.csv$/i.test(source.path) && !(source.bytes && hasSignature(source.bytes, ZIP_SIGNATURE));
  const path = isInPlace ? source.path : freePath(folder, source.path.replace(/(\.\w+)?$/, '.csv'));
  if (isInPlace && source.bytes && source.encoding === undefined) return [[path, bytes]];
  const written = (source.written ?? '').replace(/[^\\/]*$/, () => path.replace(/.*\//, ''));
  const text = setField(removeField(designText(folder), ['encoding']), ['deck'], written);
  return [
    [path, bytes],
    [folder.path, text],
  ];
}
