import { at, range } from '../../core/lists.js';
import type { Size } from '../geometry.js';
import { pixelsOf } from './pixels.js';

/** What virtual tabletops take. */
export const DECK_SHEET = { columns: 10, rows: 7, pixels: 4096 } as const;

export interface DeckGrid {
  readonly columns: number;
  readonly rows: number;
  /** Of one card: whole pixels, so that a program can cut the sheet up evenly. */
  readonly cell: Size;
}

/** The grid with the fewest empty places, and of those the squarest, which has the sharpest cards. */
export function planDeckSheet(count: number, card: Size, dpi: number): DeckGrid {
  const wanted = pixelsOf(card, dpi);
  const grids = range(1, DECK_SHEET.columns).flatMap((columns) => {
    const rows = Math.ceil(count / columns);
    const most = (cards: number, pixels: number): number => Math.floor(DECK_SHEET.pixels / cards) / pixels;
    const scale = Math.min(1, most(columns, wanted.width), most(rows, wanted.height));
    const cell = { width: Math.round(wanted.width * scale), height: Math.round(wanted.height * scale) };
    // Tabletop Simulator has no grid of a single row or column.
    return rows <= DECK_SHEET.rows && (count < 3 || Math.min(columns, rows) > 1) ? [{ columns, rows, cell }] : [];
  });
  const places = ({ columns, rows }: DeckGrid): number => columns * rows;
  const longer = ({ columns, rows }: DeckGrid): number => Math.max(columns * card.width, rows * card.height);
  return at(
    grids.sort((a, b) => places(a) - places(b) || longer(a) - longer(b)),
    0,
  );
}
