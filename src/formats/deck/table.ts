// A deck as a table to edit. It holds every cell that was written, whether or not a deck can have it.
import Papa from 'papaparse';
import type { DeckFormat } from '../../core/design/deck.js';
import { fold } from '../../core/words/text.js';
import { editableCsv } from '../csv-writer.js';
import { deckSheets } from './cards.js';
import { ALL_COLUMNS, headerRank, layoutOf, type Section, sectionsOf } from './header.js';
import { isBlank, type Sheet } from './sheet.js';

export type Cells = readonly string[];
export type KnownColumn = (typeof ALL_COLUMNS)[number];

export interface DeckTable {
  /** Titles and notes that stand above the header. */
  readonly above: readonly Cells[];
  readonly header: Cells;
  readonly rows: readonly Cells[];
}

/** One of a deck's own columns, which the table may not have yet, or the place of any other in the header. */
export type Column = KnownColumn | number;

const SHEET = { name: 'deck', unit: 'row' } as const;

/** Its rows are numbered from 1, under the header. */
export function sheetOf({ header, rows }: DeckTable): Sheet {
  const numbered = [header, ...rows].map((cells, number) => ({ number, cells }));
  return { ...SHEET, rows: numbered.filter(({ cells }) => !cells.every(isBlank)) };
}

function sectionOf({ header, rows }: DeckTable): Section {
  return { header: { number: 0, cells: header }, rows: rows.map((cells, index) => ({ number: index + 1, cells })) };
}

/** Where each of a deck's own columns stands. One with our own heading counts, even while no cell of it suits. */
export function placesIn(table: DeckTable, format: DeckFormat): ReadonlyMap<KnownColumn, number> {
  // Of two columns with one heading the first is taken, so that a deck which is refused for that can still be shown.
  const names = table.header.map(fold);
  const header = table.header.map((heading, index) => (names.indexOf(fold(heading)) === index ? heading : ''));
  const layout = layoutOf({ ...SHEET, rows: [] }, sectionOf({ ...table, header }), format);
  const places = ALL_COLUMNS.map((name) => [name, layout.get(name) ?? names.indexOf(name)] as const);
  return new Map(places.filter(([, place]) => place >= 0));
}

/** What each heading stands for. */
function columnsIn(table: DeckTable, format: DeckFormat): Column[] {
  const places = [...placesIn(table, format)];
  return table.header.map((_, index) => places.find(([, place]) => place === index)?.[0] ?? index);
}

/** The header is made as wide as the widest row, so that every cell has a column. */
function squared(header: Cells, rows: readonly Cells[]): DeckTable {
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => !isBlank(cell)) + 1), 0);
  const headings = Array.from({ length: Math.max(width, header.length) }, (_, index) => header[index] ?? '');
  // A space is written before whatever looks like a formula, and would grow by one with each saving.
  const tidied = (cells: Cells): Cells => headings.map((_, index) => (cells[index] ?? '').replace(/^ +/, ''));
  return { above: [], header: tidied(headings), rows: rows.map(tidied) };
}

/** The rows of another table, put under those of the first. Each cell goes under the heading that means the same. */
export function joined(table: DeckTable, other: DeckTable, format: DeckFormat): DeckTable {
  const header = [...table.header];
  const own = columnsIn(table, format);
  const taken = new Set<number>();
  const targets = columnsIn(other, format).map((column, index) => {
    const heading = other.header[index] ?? '';
    const isLike = (one: Column, place: number): boolean =>
      (one === column && typeof one === 'string') || (fold(header[place] ?? '') === fold(heading) && !taken.has(place));
    const found = own.includes(column) && typeof column === 'string' ? own.indexOf(column) : own.findIndex(isLike);
    const target = found >= 0 ? found : header.push(heading) - 1;
    taken.add(target);
    return target;
  });
  const moved = other.rows.map((cells) => header.map((_, place) => cells[targets.indexOf(place)] ?? ''));
  return { ...squared(header, [...table.rows, ...moved]), above: table.above };
}

/** All the sheets that hold a deck, and all the headers on them, as one table. */
export function tableOf(path: string, sheets: readonly Sheet[], format: DeckFormat): DeckTable {
  const filled = deckSheets(path, sheets, () => {});
  const chosen = filled.length > 0 ? filled : sheets.filter(({ rows }) => headerRank(rows) > 0).slice(0, 1);
  const above = chosen.flatMap((sheet) => {
    const top = sectionsOf(sheet)[0]?.header.number ?? 0;
    return sheet.rows.filter(({ number }) => number < top).map(({ cells }) => cells);
  });
  const tables = chosen.flatMap(sectionsOf).map(({ header, rows }) =>
    squared(
      header.cells,
      rows.map(({ cells }) => cells),
    ),
  );
  return { ...tables.reduce((whole, next) => joined(whole, next, format)), above };
}

export function tableCsv({ above, header, rows }: DeckTable): string {
  return editableCsv([...above, header, ...rows]);
}

/**
 * Writes a block of cells from a row down, into the given columns. The table grows to take them: by rows, by any of a
 * deck's own columns that it lacks, and by a column with no heading for each cell past the last that is given.
 */
export function withCells(
  table: DeckTable,
  format: DeckFormat,
  top: number,
  columns: readonly Column[],
  block: readonly Cells[],
): DeckTable {
  const places = placesIn(table, format);
  const header = [...table.header];
  const rows = [...table.rows];
  while (rows.length < top + block.length) rows.push([]);
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  for (let offset = 0; offset < width; offset++) {
    const column = columns[offset];
    const known = typeof column === 'string' ? places.get(column) : column;
    if (known === undefined && block.every((cells) => isBlank(cells[offset] ?? ''))) continue;
    const place = known ?? header.push(String(column ?? '')) - 1;
    // Another heading stands for one of ours only while some cell suits it, and a slip must not move the column.
    if (column === 'count') header[place] = column;
    for (const [index, cells] of block.entries()) {
      const [old = [], cell] = [rows[top + index], cells[offset]];
      if (cell !== undefined) rows[top + index] = header.map((_, at) => (at === place ? cell : (old[at] ?? '')));
    }
  }
  return { ...table, header, rows };
}

/** Cells as a spreadsheet copies them: parted by tabs, and in quotation marks if they hold a line break. */
export function copiedCells(text: string): Cells[] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  // A cell on one line is copied as it is, even if it starts with a quotation mark.
  return errors.length > 0 ? lines.split('\n').map((line) => line.split('\t')) : data;
}

/** Copied cells as a table of their own, if they have a deck's header. */
export function headedTable(block: readonly Cells[], format: DeckFormat): DeckTable | undefined {
  const sheet = sheetOf({ above: [], header: block[0] ?? [], rows: block.slice(1) });
  return headerRank(sheet.rows) > 0 ? tableOf(SHEET.name, [sheet], format) : undefined;
}
