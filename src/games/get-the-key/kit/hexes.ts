import { range } from '../../../core/lists.js';
import { through } from '../../../print/art/paths.js';
import type { Point, Size } from '../../../print/geometry.js';
import type { Cell } from '../map/grid.js';

/** Room for the width of the map's outermost lines. */
export const MAP_EDGE = 0.25;
/** The size of a hex in the web page's picture of the map. */
export const SCENE_CELL = 20;

/** From a hex's centre to a corner, for a hex `flats` across its flat sides. */
export function radiusOf(flats: number): number {
  return flats / Math.sqrt(3);
}

/** Path data for a flat-topped hex. */
export function hexPath({ x, y }: Point, flats: number): string {
  const radius = radiusOf(flats);
  const corners = range(0, 5).map((corner) => ({
    x: x + radius * Math.cos((corner * Math.PI) / 3),
    y: y + radius * Math.sin((corner * Math.PI) / 3),
  }));
  return through(corners, true);
}

/** From the top left of the map. */
export function cellCentre([column, row]: Cell, flats: number): Point {
  return { x: radiusOf(flats) * (1.5 * column - 0.5), y: flats * (row - (column % 2 === 0 ? 0 : 0.5)) };
}

export function mapSize({ columns, rows }: { readonly columns: number; readonly rows: number }, flats: number): Size {
  return { width: radiusOf(flats) * (1.5 * columns + 0.5), height: flats * (rows + 0.5) };
}

/** Path data along the zigzag under a row, or above the first for row 0, from column `first` to `last`. */
export function rowEdge(last: number, row: number, flats: number, first = 1): string {
  const radius = radiusOf(flats);
  const corners = range(first, last).flatMap((column) => {
    const { x, y } = cellCentre([column, row], flats);
    return [-0.5, 0.5].map((side) => ({ x: x + side * radius, y: y + flats / 2 }));
  });
  return through(corners);
}

/** Path data down one side of a column: -1 for the left, 1 for the right. */
export function columnEdge(column: number, rows: number, side: number, flats: number): string {
  const { x, y } = cellCentre([column, 1], flats);
  return through(
    range(0, 2 * rows).map((half) => ({
      x: x + side * radiusOf(flats) * (half % 2 === 0 ? 0.5 : 1),
      y: y + ((half - 1) * flats) / 2,
    })),
  );
}
