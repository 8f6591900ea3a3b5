import { range } from '../../core/lists.js';
import { type Box, box, fits, ROUNDING, type Size, shrunk, sideways } from '../geometry.js';

export const OVERLAP = 10;
/** Under each tile, for its label, the ruler and the assembly diagram. */
export const TILE_STRIP = 13;
/** Kept clear round a tile, for the width of its trim line. */
const EDGE = 0.1;

/** Cells larger than this are searched a millimetre at a time. */
const FINE_BELOW = 30;

export interface Tiling {
  /** The paper, turned whichever way needs fewer sheets. */
  readonly page: Size;
  readonly columns: number;
  readonly rows: number;
  /** The size of every tile. */
  readonly tile: Size;
}

/** The part of a page that a tile may fill. */
export function tileArea(page: Size, margin: number): Box {
  const area = shrunk(page, margin + EDGE);
  return { ...area, height: area.height - TILE_STRIP };
}

function tilingOn(board: Size, page: Size, margin: number): Tiling {
  if (fits(board, shrunk(page, margin))) return { page, columns: 1, rows: 1, tile: board };
  const area = tileArea(page, margin);
  const needed = (length: number, room: number): number =>
    room > 2 * OVERLAP
      ? Math.max(1, Math.ceil((length - OVERLAP - ROUNDING) / (room - OVERLAP)))
      : Number.POSITIVE_INFINITY;
  const columns = needed(board.width, area.width);
  const rows = needed(board.height, area.height);
  return retiled({ page, columns, rows, tile: board }, board);
}

export function sheetCount({ columns, rows }: Tiling): number {
  return columns * rows;
}

/** Equal tiles on the fewest sheets. A board that fits one sheet is one tile. */
export function planTiles(board: Size, paper: Size, margin: number): Tiling {
  const pages = board.width > board.height ? [sideways(paper), paper] : [paper, sideways(paper)];
  return pages
    .map((page) => tilingOn(board, page, margin))
    .reduce((best, next) => (sheetCount(next) < sheetCount(best) ? next : best));
}

/** The largest board that the same sheets would hold. */
export function roomOn(tiling: Tiling, margin: number): Size {
  const { page, columns, rows } = tiling;
  const { width, height } = sheetCount(tiling) === 1 ? shrunk(page, margin) : tileArea(page, margin);
  return { width: columns * (width - OVERLAP) + OVERLAP, height: rows * (height - OVERLAP) + OVERLAP };
}

/** The same sheets, shared out for a board that has grown within their room. */
export function retiled(tiling: Tiling, board: Size): Tiling {
  const share = (length: number, count: number): number => (length + OVERLAP * (count - 1)) / count;
  return { ...tiling, tile: { width: share(board.width, tiling.columns), height: share(board.height, tiling.rows) } };
}

/** The part of the board on each tile, along the rows. */
export function tileWindows(tiling: Tiling): Box[] {
  const { columns, tile } = tiling;
  return range(0, sheetCount(tiling) - 1).map((index) =>
    box(
      (index % columns) * (tile.width - OVERLAP),
      Math.floor(index / columns) * (tile.height - OVERLAP),
      tile.width,
      tile.height,
    ),
  );
}

/** The largest cell, to a tenth of a millimetre and no less than `least`, whose board fits so many sheets. */
export function largestCell(
  sizeAt: (cell: number) => Size,
  { least, most }: { readonly least: number; readonly most: number },
  { paper, margin }: { readonly paper: Size; readonly margin: number },
  sheets = 1,
): number | undefined {
  const fitting = (tenths: number): boolean => sheetCount(planTiles(sizeAt(tenths / 10), paper, margin)) <= sheets;
  // A legend that wraps can make a smaller board the taller, so this looks down from the top and doesn't bisect.
  const floor = Math.ceil(least * 10);
  let tenths = Math.floor(most * 10);
  while (tenths - 10 > Math.max(floor, FINE_BELOW * 10) && !fitting(tenths - 10)) tenths -= 10;
  for (; tenths >= floor; tenths--) if (fitting(tenths)) return tenths / 10;
  return undefined;
}
