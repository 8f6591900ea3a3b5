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

/** Tabletop Simulator shows a sheet's last place for any card that is hidden, so that place holds the back. */
export const CARDS_A_SHEET = DECK_SHEET.columns * DECK_SHEET.rows - 1;

/** For so many cards and a back: the grid with the fewest empty places, and of those the squarest, which is sharpest. */
export function planDeckSheet(count: number, card: Size, dpi: number): DeckGrid {
  const wanted = pixelsOf(card, dpi);
  const grids = range(2, DECK_SHEET.columns).flatMap((columns) => {
    // Tabletop Simulator has no grid of a single row or column.
    const rows = Math.max(2, Math.ceil((count + 1) / columns));
    const most = (cards: number, pixels: number): number => Math.floor(DECK_SHEET.pixels / cards) / pixels;
    const scale = Math.min(1, most(columns, wanted.width), most(rows, wanted.height));
    const cell = { width: Math.round(wanted.width * scale), height: Math.round(wanted.height * scale) };
    return rows <= DECK_SHEET.rows ? [{ columns, rows, cell }] : [];
  });
  const places = ({ columns, rows }: DeckGrid): number => columns * rows;
  const longer = ({ columns, rows }: DeckGrid): number => Math.max(columns * card.width, rows * card.height);
  return at(
    grids.sort((a, b) => places(a) - places(b) || longer(a) - longer(b)),
    0,
  );
}
