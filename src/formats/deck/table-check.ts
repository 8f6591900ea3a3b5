import type { DeckFormat, DeckRow } from '../../core/design/deck.js';
import type { PictureRef } from '../../core/design/pictures.js';
import { Problem } from '../../core/problem.js';
import { type DeckFile, readCards, refuseSharedIds } from './cards.js';
import { CellProblem, placeOf } from './sheet.js';
import { type DeckTable, sheetOf } from './table.js';

/** Each takes one more reading of the table, which is checked at every key. */
const MOST_MISTAKES = 30;

export interface CellMistake {
  readonly column: string;
  readonly why: string;
}

export interface TableCard {
  /** Its place in `deck`. */
  readonly index: number;
  readonly image?: PictureRef;
  readonly back?: PictureRef;
}

/** The maps go by a row's place in the table, from 0. A row in neither is no card, like a comment or a total. */
export interface CheckedTable {
  /** What the rows with no mistake add up to. */
  readonly deck: readonly DeckRow[];
  readonly cards: ReadonlyMap<number, TableCard>;
  readonly mistakes: ReadonlyMap<number, CellMistake>;
  /** False if the reading was given up, so that nothing is known of the other rows. */
  readonly isRead: boolean;
}

/** The deck's reader stops at its first mistake, so it reads the table again without that row to find the next. */
export function checkTable(table: DeckTable, format: DeckFormat, beside: (written: string) => string): CheckedTable {
  const sheet = sheetOf(table);
  const rowAt = new Map(sheet.rows.map((row) => [placeOf(sheet, row), row.number - 1]));
  const mistakes = new Map<number, CellMistake>();
  const cardsOf = ({ places, pictures, backs }: DeckFile): CheckedTable['cards'] =>
    new Map(
      places.map((place, index) => [rowAt.get(place) ?? -1, { index, image: pictures[index], back: backs[index] }]),
    );
  while (mistakes.size < MOST_MISTAKES) {
    const rows = sheet.rows.filter(({ number }) => !mistakes.has(number - 1));
    try {
      const deck = readCards(sheet.name, [{ ...sheet, rows }], { format, beside, warn() {} });
      refuseSharedIds(deck, format);
      return { deck: deck.rows, cards: cardsOf(deck), mistakes, isRead: true };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!(error instanceof CellProblem)) break;
      const why = error.why.replace(`(${sheet.name}, `, '(');
      mistakes.set(rowAt.get(error.place) ?? -1, { column: error.column, why });
    }
  }
  return { deck: [], cards: new Map(), mistakes, isRead: false };
}
