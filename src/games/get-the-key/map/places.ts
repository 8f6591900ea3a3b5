import { at, range } from '../../../core/lists.js';
import { remembered } from '../../../core/remembered.js';
import type { Rules } from '../rules/declarations.js';
import { type Cell, onMap } from './grid.js';

export function isStartCell(rules: Rules, cell: Cell): boolean {
  return onMap(rules, cell) && (cell[1] === 1 || cell[1] === rules.rows);
}

/** By the number of keys. */
const keyLists = remembered(({ keyColumn, keyRows }: Rules) =>
  range(0, keyRows.length).map((count) => keyRows.slice(0, count).map((row): Cell => [keyColumn, row])),
);

/** Every cell that may be given a key, in order of use. */
export function keyholes(rules: Rules): readonly Cell[] {
  return at(keyLists(rules), rules.keyRows.length);
}

/** The cells on which keys start, for so many players or for a full table. */
export function keyCells(rules: Rules, players = rules.keyRows.length): readonly Cell[] {
  return at(keyLists(rules), Math.min(rules.keys === 'players' ? players : rules.keys, rules.keyRows.length));
}

/** The four corner starts in turn order, as far from the key column as the map's narrower side allows; or the design's own. */
export function cornerCells(rules: Rules): readonly Cell[] {
  if (rules.startCells.length > 0) return rules.startCells;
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
  const cells = cornerCells(rules);
  return at(cells, seat % cells.length);
}
