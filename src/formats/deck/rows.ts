import type { DeckFormat, DeckRow } from '../../core/design/deck.js';
import { Problem } from '../../core/problem.js';
import { fold } from '../../core/words/text.js';
import type { Warn } from '../host.js';
import { COLUMN_NAMES, COLUMNS, type ColumnName, cardType, wholeNumber } from './columns.js';
import { openQuote } from './csv.js';
import type { Layout } from './header.js';
import { CellProblem, columnLetters, isBlank, placeOf, type Sheet, type SheetRow } from './sheet.js';

/** `#REF!` and its kin are a broken formula, not a comment. */
const COMMENT = /^\s*(#(?![A-Z/0]+[!?]|N\/A)|\/\/|```)/;
const TOTAL =
  /^(\p{L}+[ -]){0,2}((sub)?totals?|sum|summe|gesamt|totale|totaal|suma|razem|итого|всего|合计|合計)( (number|of|in|all|cards|copies|count|deck|advances?|\p{L}+(?=:|$)))*[ :=\d]*(cards)?$/u;

/** The type of a card that does only what its text says. */
export const SPECIAL = 'special';

/** A special card may leave its value for the deck to give. */
export type WrittenCard = Omit<DeckRow, 'value'> & { readonly value?: number };

/** What a row is read against. */
export interface RowContext {
  readonly sheet: Sheet;
  readonly header: SheetRow;
  readonly layout: Layout;
  readonly format: DeckFormat;
  readonly warn: Warn;
}

function cellOf(cells: readonly string[], name: ColumnName, { layout }: RowContext): string {
  return cells[layout.get(name) ?? -1] ?? '';
}

function isTyped({ layout }: RowContext): boolean {
  return layout.has('type') && layout.has('value');
}

/** A line of card text such as "Push, 2" is too short to count. */
function looksLikeCard(cells: readonly string[], context: RowContext): boolean {
  const type = cardType(cellOf(cells, 'type', context), context.format);
  return cells.length > 2 && type !== undefined && wholeNumber(cellOf(cells, 'value', context)) !== undefined;
}

/** Refuses a CSV row whose cells are not where its writer meant them. */
function checkSplit(row: SheetRow, context: RowContext): void {
  const { sheet, header } = context;
  const { separator } = sheet;
  if (separator === undefined) return;
  // A later inch mark closes an open quotation mark as far as CSV can tell, but leaves cards inside the cell.
  let { number } = row;
  for (const cell of row.cells) {
    const below = cell.split('\n').slice(1);
    if (below.some((line) => looksLikeCard(line.split(separator), context)))
      throw openQuote(placeOf(sheet, { number }));
    number += below.length;
  }
  if (isComment(row, context) || row.cells.slice(header.cells.length).every(isBlank)) return;
  throw new Problem(
    `${placeOf(sheet, row)}: the row has more cells than the header. Put quotation marks round any cell that holds a separator.`,
  );
}

/** A title or a card's number may start with # too, so a mark there counts only if the row is nothing like a card. */
function isComment({ cells }: SheetRow, context: RowContext): boolean {
  const first = cells.findIndex((cell) => !isBlank(cell));
  if (!COMMENT.test(cells[first] ?? '')) return false;
  if ((['type', 'value', 'count'] as const).some((name) => context.layout.get(name) === first)) return true;
  if (!isTyped(context)) return !/^\s*#\d/.test(cells[first] ?? '');
  const type = cardType(cellOf(cells, 'type', context), context.format);
  return type === undefined && wholeNumber(cellOf(cells, 'value', context)) === undefined;
}

function isTotal({ cells }: SheetRow, context: RowContext, sums: readonly number[]): boolean {
  const says = (cell: string): boolean => cell.length < 60 && TOTAL.test(fold(cell));
  const [type, value] = [cellOf(cells, 'type', context), cellOf(cells, 'value', context)];
  if (says(type) || says(value)) return true;
  if (!isBlank(type)) return false;
  if (cells.some((cell) => /^(total|sum):?$/.test(fold(cell)))) return true;
  // "Total Recall" with a value, or with a text, is a card.
  const words = [cellOf(cells, 'title', context), cellOf(cells, 'text', context)].filter((cell) => !isBlank(cell));
  if (!isBlank(value) || words.length === 2) return false;
  const addsUp = sums.includes(wholeNumber(cellOf(cells, 'count', context)) ?? -1);
  return isTyped(context) ? addsUp || cells.some(says) : addsUp && words.every(says);
}

/** Why a row is no card, if it isn't meant as one. `sums` are the counts that an unlabelled total could show. */
export function reasonToSkip(row: SheetRow, context: RowContext, sums: readonly number[]): string | undefined {
  checkSplit(row, context);
  const cell = (name: ColumnName): string => cellOf(row.cells, name, context);
  if (isComment(row, context)) return 'a comment';
  if (isTotal(row, context, sums)) return 'a total';
  const count = COLUMNS.count.read(cell('count'), context);
  if (count.ok && count.value === 0) return 'no copies';
  const filled = COLUMN_NAMES.filter((name) => !isBlank(cell(name)));
  const isNote = isTyped(context) && filled.length === 1 && filled.every((name) => isStandIn(name, context));
  return filled.length === 0 || isNote ? 'no type or value' : undefined;
}

/** Under a heading such as "Name" or "Description", designers also keep section titles and notes. */
function isStandIn(name: ColumnName, context: RowContext): boolean {
  return (
    (name === 'title' || name === 'text' || name === 'flavour') &&
    fold(cellOf(context.header.cells, name, context)) !== name
  );
}

export function readCard(row: SheetRow, context: RowContext): WrittenCard {
  const { sheet, layout, format } = context;
  const place = placeOf(sheet, row);
  const warn = (why: string): void => context.warn(`${place}: ${why}`);
  const has = (name: ColumnName): boolean => !isBlank(cellOf(row.cells, name, context));
  const isSpecial = has('type')
    ? cardType(cellOf(row.cells, 'type', context), format) === SPECIAL
    : SPECIAL in format.types;
  const isUnvalued = isSpecial && !has('value') && (has('title') || has('text'));
  const fields = COLUMN_NAMES.flatMap((name): (readonly [ColumnName, unknown])[] => {
    if (isUnvalued && name === 'type') return [[name, SPECIAL]];
    if (isUnvalued && name === 'value') return [];
    const index = layout.get(name) ?? -1;
    const fault = row.faults?.get(index);
    if (fault) throw new Problem(`${place}: the cell ${columnLetters(index)}${row.number} ${fault}`);
    const field = COLUMNS[name].read(row.cells[index] ?? '', { format, warn });
    if (!field.ok) throw new CellProblem(place, name, field.error);
    return field.value === undefined ? [] : [[name, field.value] as const];
  });
  if (/^\s*(# |\/\/)/.test(row.cells[0] ?? '')) {
    warn('the row starts like a comment but holds a card, which is kept. To leave it out, make its count 0.');
  }
  // Each field has just been read by its own column.
  return Object.fromEntries(fields) as unknown as WrittenCard;
}
