import { range } from '../../../core/lists.js';
import type { Rules } from '../rules/declarations.js';

/** Column and row, both from 1. Hexes are flat-topped, and even columns sit half a cell lower. */
export type Cell = readonly [column: number, row: number];

export function formatCell(cell: Cell): string {
  return `${cell[0]},${cell[1]}`;
}

/** With semicolons, since cells have commas of their own. */
export function formatCells(cells: readonly Cell[]): string {
  return cells.map(formatCell).join('; ') || 'none';
}

export function sameCell(a: Cell | null, b: Cell | null): boolean {
  return a !== null && b !== null && a[0] === b[0] && a[1] === b[1];
}

export function onMap(rules: Rules, cell: Cell): boolean {
  return cell[0] >= 1 && cell[0] <= rules.columns && cell[1] >= 1 && cell[1] <= rules.rows;
}

export function allCells(rules: Rules): Cell[] {
  return range(1, rules.columns).flatMap((column) => range(1, rules.rows).map((row): Cell => [column, row]));
}

/** How far down the map a cell's centre lies, in half cells. */
function depth(cell: Cell): number {
  return 2 * cell[1] + 1 - (cell[0] & 1);
}

/** Steps between two cells, as the crow flies. Each step sideways also covers half a cell up or down. */
export function distance(from: Cell, to: Cell): number {
  const across = Math.abs(from[0] - to[0]);
  const down = Math.abs(depth(from) - depth(to));
  return down > across ? (across + down) >> 1 : across;
}

export const SIDES = 6;

/** The cell across a side, on the map or not. Sides go above and below, then the two left, then the two right. */
export function beside(cell: Cell, side: number): Cell {
  const lower = side & 1;
  if (side < 2) return [cell[0], cell[1] - 1 + 2 * lower];
  return [cell[0] + (side < 4 ? -1 : 1), cell[1] - (cell[0] & 1) + lower];
}

export function neighbours(rules: Rules, cell: Cell): Cell[] {
  return range(0, SIDES - 1)
    .map((side) => beside(cell, side))
    .filter((next) => onMap(rules, next));
}
