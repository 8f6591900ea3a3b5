import { at, range } from '../../core/lists.js';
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

export function isStartCell(rules: Rules, cell: Cell): boolean {
  return onMap(rules, cell) && (cell[1] === 1 || cell[1] === rules.rows);
}

/** How far down the map a cell's centre lies, in half cells. */
function depth(cell: Cell): number {
  return 2 * cell[1] + (cell[0] % 2 === 0 ? 1 : 0);
}

/** Steps between two cells. Each step sideways also covers half a cell up or down. */
export function distance(from: Cell, to: Cell): number {
  const across = Math.abs(from[0] - to[0]);
  return across + Math.max(0, (Math.abs(depth(from) - depth(to)) - across) / 2);
}

/** Every cell that so many steps can reach, the one stood on included. */
export function cellsWithin(rules: Rules, from: Cell, steps: number): Cell[] {
  const span = (middle: number, last: number): number[] =>
    range(Math.max(1, middle - steps), Math.min(last, middle + steps));
  return span(from[0], rules.columns)
    .flatMap((column) => span(from[1], rules.rows).map((row): Cell => [column, row]))
    .filter((cell) => distance(from, cell) <= steps);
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

/** One step along a shortest way. Of two, the one nearer the goal's column, then the lower row number. */
export function stepTowards(rules: Rules, from: Cell, goal: Cell): Cell {
  const across = (cell: Cell): number => Math.abs(cell[0] - goal[0]);
  const nearer = neighbours(rules, from).filter((cell) => distance(cell, goal) < distance(from, goal));
  return nearer.sort((a, b) => across(a) - across(b) || a[1] - b[1])[0] ?? from;
}

/** Where so many steps lead on the way to a goal, stopping there at the latest. */
export function walkTowards(rules: Rules, from: Cell, goal: Cell, steps: number): Cell {
  if (distance(from, goal) <= steps) return goal;
  let cell = from;
  for (let step = 0; step < steps; step++) cell = stepTowards(rules, cell, goal);
  return cell;
}

/** The key cells in order of use: one for each player, or all of them. */
export function keyCells(rules: Rules, players = rules.keyRows.length): Cell[] {
  return rules.keyRows.slice(0, players).map((row) => [rules.keyColumn, row]);
}

/** The four corner starts in turn order, as far from the key column as the map's narrower side allows. */
export function cornerCells(rules: Rules): Cell[] {
  const reach = Math.min(rules.keyColumn - 1, rules.columns - rules.keyColumn);
  // Keys on an edge leave no room on that side, so all start on the far edge.
  const farEdge = rules.keyColumn === 1 ? rules.columns : 1;
  const left = reach > 0 ? rules.keyColumn - reach : farEdge;
  const right = reach > 0 ? rules.keyColumn + reach : farEdge;
  return [
    [left, 1],
    [right, rules.rows],
    [right, 1],
    [left, rules.rows],
  ];
}

/** With the keys near an edge the corners close in on them, and are no cure for a short game. */
export function cornersAreFar(rules: Rules): boolean {
  return Math.abs(cornerStart(rules, 0)[0] - rules.keyColumn) > 2;
}

export function cornerStart(rules: Rules, seat: number): Cell {
  return at(cornerCells(rules), seat % 4);
}
