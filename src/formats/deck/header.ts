import type { DeckFormat } from '../../core/design/deck.js';
import { Problem } from '../../core/problem.js';
import { listed, someOf } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, quoted, tidy } from '../../core/words/text.js';
import type { Warn } from '../host.js';
import { COLUMN_NAMES, COLUMNS, type ColumnName } from './columns.js';
import { columnLetters, isBlank, placeOf, type Sheet, type SheetRow } from './sheet.js';

/** The columns of pictures, which are no part of a card and never a reason to refuse a deck. */
const PICTURE_COLUMNS = ['image', 'back'] as const;
export type PictureColumn = (typeof PICTURE_COLUMNS)[number];
export const ALL_COLUMNS = [...COLUMN_NAMES, ...PICTURE_COLUMNS];

const LONGEST_HEADING = 60;
const MOST_NAMED = 30;

/** A header, and the rows down to the next one. */
export interface Section {
  readonly header: SheetRow;
  readonly rows: SheetRow[];
}

/** Where each column that is read stands. */
export type Layout = ReadonlyMap<ColumnName | PictureColumn, number>;

/** A heading without its case, punctuation or note in brackets: `Card_Name`, `cardName` and `Card name (EN):` are one. */
function headingKey(heading: string): string {
  if (heading.length > LONGEST_HEADING) return '';
  return fold(heading).replace(/\(.*\)|[\s_.:*?-]/g, '');
}

const SPELLINGS = new Map(COLUMN_NAMES.map((name) => [name, [name, ...COLUMNS[name].aliases].map(headingKey)]));
const REQUIRED: readonly ColumnName[] = ['type', 'value'];

/** How surely a row is a deck's header. */
export const RANK = { typed: 3, worded: 2, names: 1, none: 0 } as const;

function rankOf({ cells }: SheetRow): number {
  const keys = cells.filter((cell) => cell.length > 2).map(headingKey);
  if (keys.length < 2) return RANK.none;
  const has = (name: ColumnName | PictureColumn): boolean =>
    keys.some((key) => key === name || SPELLINGS.get(name as ColumnName)?.includes(key));
  if (REQUIRED.every(has)) return RANK.typed;
  if (!has('title')) return RANK.none;
  return has('text') || has('does') ? RANK.worded : ALL_COLUMNS.filter(has).length > 1 ? RANK.names : RANK.none;
}

/** The rank of the best header among some rows. */
export function headerRank(rows: readonly SheetRow[]): number {
  return rows.reduce<number>((best, row) => Math.max(best, rankOf(row)), RANK.none);
}

export function sectionsOf({ rows }: Sheet): Section[] {
  const rank = headerRank(rows);
  const sections: Section[] = [];
  for (const row of rows) {
    if (rankOf(row) === rank) sections.push({ header: row, rows: [] });
    else sections.at(-1)?.rows.push(row);
  }
  return sections;
}

/** Our own name wins. Another heading stands in only if its cells suit, since "Amount" may hold anything. */
export function layoutOf(sheet: Sheet, { header, rows }: Section, format: DeckFormat): Layout {
  const names = header.cells.map(fold);
  const keys = header.cells.map(headingKey);
  const layout = new Map<ColumnName | PictureColumn, number>();
  for (const [name, spellings] of SPELLINGS) {
    if (names.indexOf(name) !== names.lastIndexOf(name)) {
      throw new Problem(`${placeOf(sheet, header)}: there are two columns called ${name}. Rename or remove one.`);
    }
    const filled = (index: number): string[] =>
      rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isBlank(cell));
    const suits = (index: number): boolean =>
      filled(index).some((cell) => COLUMNS[name].read(cell, { format, warn: () => {} }).ok);
    const others = spellings.map((key) => keys.indexOf(key)).filter((index) => index >= 0);
    const fallback = REQUIRED.includes(name) ? others[0] : undefined;
    // A column of costs that holds no whole number is about something else, such as prices.
    const own = filled(names.indexOf(name));
    const isPrices = name === 'cost' && own.length > 0 && !own.some((cell) => /^\s*\d+([.,]0+)?(?![\d.,])/.test(cell));
    const index = names.includes(name) && !isPrices ? names.indexOf(name) : (others.find(suits) ?? fallback);
    if (index !== undefined) layout.set(name, index);
  }
  for (const name of PICTURE_COLUMNS) if (keys.includes(name)) layout.set(name, keys.indexOf(name));
  return layout;
}

/** A list that stays readable however many there are. */
export function named(items: readonly string[]): string {
  return someOf(items, MOST_NAMED, MOST_NAMED);
}

/** Names, once each, the columns that are read under another name and those that are ignored. */
export function describeColumns(sheet: Sheet, parts: readonly (readonly [Section, Layout])[], warn: Warn): void {
  const renamed = new Set<string>();
  const ignored = new Map<string, string>();
  for (const [{ header, rows }, layout] of parts) {
    const heading = (index: number): string => tidy(header.cells[index] ?? '');
    for (const [name, index] of layout) {
      if (fold(heading(index)) !== name) renamed.add(`${quoted(heading(index))} as ${name}`);
    }
    const read = new Set(layout.values());
    const missing = ALL_COLUMNS.filter((name) => !layout.has(name));
    const seen = new Set<number>();
    for (const { cells } of [header, ...rows]) {
      for (const [index, cell] of cells.entries()) {
        // In CSV, a row that runs past its header is refused or is a comment.
        if (sheet.separator && index >= header.cells.length) break;
        if (read.has(index) || seen.has(index) || isBlank(cell)) continue;
        seen.add(index);
        const label = isBlank(heading(index)) ? `${columnLetters(index)} (no heading)` : quoted(heading(index));
        const alike = missing.filter((name) => name[0] === fold(heading(index))[0]);
        const isWorthAHint = heading(index).length > 3 && ignored.size < MOST_NAMED;
        const isPrices = fold(heading(index)) === 'cost';
        if (!ignored.has(label))
          ignored.set(
            label,
            isPrices ? ' It holds no whole number.' : isWorthAHint ? didYouMean(heading(index), alike) : '',
          );
      }
    }
  }
  if (renamed.size > 0) warn(`${sheet.name}: reading ${named([...renamed])}.`);
  for (const [label, hint] of ignored) if (hint) warn(`${sheet.name}: the column ${label} is ignored.${hint}`);
  const plain = [...ignored].filter(([, hint]) => !hint).map(([label]) => label);
  if (plain.length === 0) return;
  const subject = plain.length === 1 ? `column ${plain[0]} is` : `columns ${named(plain)} are`;
  warn(`${sheet.name}: the ${subject} ignored. A deck's columns are ${listed(ALL_COLUMNS)}.`);
}
