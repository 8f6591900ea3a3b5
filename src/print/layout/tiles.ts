import { range } from '../../core/lists.js';
import { type Box, box, fits, ROUNDING, type Size, shrunk, sideways } from '../geometry.js';
import type { CellSizes } from '../kit.js';

export const OVERLAP = 10;
/** Under each tile, for its label, the ruler and the assembly diagram. */
export const TILE_STRIP = 13;
/** Kept clear round a tile, for the width of its trim line. */
const EDGE = 0.1;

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
  const share = (length: number, count: number): number => (length + OVERLAP * (count - 1)) / count;
  const columns = needed(board.width, area.width);
  const rows = needed(board.height, area.height);
  return { page, columns, rows, tile: { width: share(board.width, columns), height: share(board.height, rows) } };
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

/** The largest cell, to a tenth of a millimetre, whose board fits one sheet legibly. */
export function largestCell(
  sizeAt: (cell: number) => Size,
  cells: CellSizes,
  paper: Size,
  margin: number,
): number | undefined {
  const area = shrunk(paper, margin);
  for (let tenths = cells.largest * 10; tenths >= cells.legible * 10; tenths--) {
    const board = sizeAt(tenths / 10);
    if (fits(board, area) || fits(board, sideways(area))) return tenths / 10;
  }
  return undefined;
}
