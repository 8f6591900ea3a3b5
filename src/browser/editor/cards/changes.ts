// Each thing that can be done to the cards, as a step that can be undone.
import type { DeckFormat } from '../../../core/design/deck.js';
import { ICON_PREFIX } from '../../../core/design/pictures.js';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { grouped } from '../../../core/words/phrases.js';
import { cardType, wholeNumber } from '../../../formats/deck/columns.js';
import { SPECIAL } from '../../../formats/deck/rows.js';
import { type Cells, type Column, type DeckTable, joined, placesIn, withCells } from '../../../formats/deck/table.js';
import { beside } from '../../print/worker/files.js';
import type { Editing } from '../tab.js';
import { freePath, sourceOf, withTable } from './deck.js';

export interface CardChanges {
  /** Keys that are typed one after another in a cell are one step of undo, and anything picked is a step of its own. */
  write(row: number, column: Column, text: string, how: 'typed' | 'picked'): void;
  paste(row: number, columns: readonly Column[], block: readonly Cells[]): void;
  take(pasted: DeckTable, how: 'added' | 'instead'): void;
  add(): void;
  copy(row: number): void;
  remove(row: number): void;
  setDrawing(row: number, name: string): void;
  setPicture(row: number, column: 'image' | 'back', name: string, bytes: Uint8Array): void;
}

function checkRows(table: DeckTable): DeckTable {
  if (table.rows.length <= LIMITS.cards) return table;
  throw new Problem(
    `That would be ${grouped(table.rows.length)} rows, and a deck has at most ${grouped(LIMITS.cards)} cards.`,
  );
}

/** The lowest that no card of this type has. */
function freeValue(table: DeckTable, format: DeckFormat, type: string): string {
  const places = placesIn(table, format);
  const cell = (cells: Cells, column: 'type' | 'value'): string => cells[places.get(column) ?? -1] ?? '';
  const alike = table.rows.filter((cells) => (cardType(cell(cells, 'type'), format) ?? SPECIAL) === type);
  const taken = new Set(alike.map((cells) => wholeNumber(cell(cells, 'value'))));
  let value = 1;
  while (taken.has(value)) value++;
  return String(value);
}

export function cardChanges({ game, change }: Editing, format: DeckFormat): CardChanges {
  const edit = (what: string, make: (table: DeckTable) => DeckTable, field?: string): void =>
    change(what, (folder) => withTable(folder, game, format, make), field);
  const put = (table: DeckTable, row: number, column: Column, text: string): DeckTable =>
    withCells(table, format, row, [column], [[text]]);
  const isValued = (table: DeckTable): boolean => placesIn(table, format).has('value');
  const write: CardChanges['write'] = (row, column, text, how) =>
    edit(
      `the change to row ${row + 1}`,
      (table) => put(table, row, column, text),
      how === 'typed' ? `card ${row} ${column}` : undefined,
    );
  return {
    write,
    paste: (row, columns, block) =>
      edit('the paste', (table) => checkRows(withCells(table, format, row, columns, block))),
    take: (pasted, how) =>
      edit('the paste', (table) => checkRows(how === 'added' ? joined(table, pasted, format) : pasted)),
    add: () =>
      edit('the new card', (table) => {
        const type = SPECIAL in format.types ? SPECIAL : (Object.keys(format.types)[0] ?? '');
        // A list of names and text gives its cards their values itself.
        if (!isValued(table))
          return withCells(table, format, table.rows.length, ['title', 'count'], [['New card', '1']]);
        const cells = [type, freeValue(table, format, type), '1'];
        return withCells(table, format, table.rows.length, ['type', 'value', 'count'], [cells]);
      }),
    copy: (row) =>
      edit('the copy', (table) => {
        const cells = table.rows[row] ?? [];
        const copied = { ...table, rows: table.rows.toSpliced(row + 1, 0, cells) };
        const type = cardType(cells[placesIn(table, format).get('type') ?? -1] ?? '', format) ?? SPECIAL;
        // Two special cards with one value must say the same, and a copy is made to be changed.
        return type === SPECIAL && isValued(table)
          ? put(copied, row + 1, 'value', freeValue(table, format, type))
          : copied;
      }),
    remove: (row) => edit(`removing row ${row + 1}`, (table) => ({ ...table, rows: table.rows.toSpliced(row, 1) })),
    setDrawing: (row, name) => write(row, 'image', ICON_PREFIX + name, 'picked'),
    setPicture: (row, column, name, bytes) =>
      change(`the picture of row ${row + 1}`, (folder) => {
        const wanted = beside(sourceOf(folder).path, `art/${name}`);
        const known = folder.files.get(wanted);
        // Another card may show a different picture of that name.
        const isKnown = known?.length === bytes.length && known.every((byte, index) => byte === bytes[index]);
        const path = isKnown ? wanted : freePath(folder, wanted);
        const written = `art/${path.replace(/.*\//, '')}`;
        return [[path, bytes], ...withTable(folder, game, format, (table) => put(table, row, column, written))];
      }),
  };
}
