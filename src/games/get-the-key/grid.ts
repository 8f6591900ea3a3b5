import { range } from '../../core/lists.js';
import type { Rules } from './declarations.js';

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

export function onMap(rules: Rules, [column, row]: Cell): boolean {
  return column >= 1 && column <= rules.columns && row >= 1 && row <= rules.rows;
}

export function allCells(rules: Rules): Cell[] {
  return range(1, rules.columns).flatMap((column) => range(1, rules.rows).map((row): Cell => [column, row]));
}

/** How far down the map a cell's centre lies, in half cells. */
function depth(cell: Cell): number {
  return 2 * cell[1] + (cell[0] % 2 === 0 ? 1 : 0);
}

/** Steps between two cells, as the crow flies. Each step sideways also covers half a cell up or down. */
export function distance(from: Cell, to: Cell): number {
  const across = Math.abs(from[0] - to[0]);
  return across + Math.max(0, (Math.abs(depth(from) - depth(to)) - across) / 2);
}

export function neighbours(rules: Rules, [column, row]: Cell): Cell[] {
  const upper = column % 2 === 0 ? row : row - 1;
  const around: Cell[] = [
    [column, row - 1],
    [column, row + 1],
    [column - 1, upper],
    [column - 1, upper + 1],
    [column + 1, upper],
    [column + 1, upper + 1],
  ];
  return around.filter((cell) => onMap(rules, cell));
}
