import { range } from '../../../core/lists.js';
import { remembered } from '../../../core/remembered.js';
import type { Rules } from '../rules/declarations.js';
import { beside, type Cell, distance, neighbours, onMap, SIDES } from './grid.js';

/** Further than any way on the largest map. */
const NO_WAY = 0xffff;
/** Of a 100 by 100 map, this many tables take 20 MB. */
const MOST_TABLES = 1000;

/** What has been worked out about one map with rocks. It follows from the rules alone, so keeping it changes no result. */
interface Terrain {
  /** By a cell's index. */
  readonly rocks: Uint8Array;
  /** By a goal's index: the steps to it from every cell. */
  tables: (Uint16Array | undefined)[];
  tableCount: number;
}

function indexOf(rules: Rules, cell: Cell): number {
  return (cell[0] - 1) * rules.rows + cell[1] - 1;
}

const terrainOf = remembered((rules: Rules): Terrain => {
  const rocks = new Uint8Array(rules.columns * rules.rows);
  for (const rock of rules.rocks) rocks[indexOf(rules, rock)] = 1;
  return { rocks, tables: Array<undefined>(rocks.length).fill(undefined), tableCount: 0 };
});

function stepsTo(rules: Rules, goal: Cell): Uint16Array {
  return terrainOf(rules).tables[indexOf(rules, goal)] ?? survey(rules, goal);
}

/** Spreads out from the goal, and keeps the table. */
function survey(rules: Rules, goal: Cell): Uint16Array {
  const terrain = terrainOf(rules);
  const table = new Uint16Array(terrain.rocks.length).fill(NO_WAY);
  table[indexOf(rules, goal)] = 0;
  for (let [edge, steps] = [[goal], 1]; edge.length > 0; steps++) {
    edge = edge.flatMap((cell) =>
      neighbours(rules, cell).filter((next) => {
        const index = indexOf(rules, next);
        if (terrain.rocks[index] || table[index] !== NO_WAY) return false;
        table[index] = steps;
        return true;
      }),
    );
  }
  if (terrain.tableCount++ % MOST_TABLES === 0) terrain.tables.fill(undefined);
  terrain.tables[indexOf(rules, goal)] = table;
  return table;
}

export function isRock(rules: Rules, cell: Cell): boolean {
  return rules.rocks.length > 0 && onMap(rules, cell) && terrainOf(rules).rocks[indexOf(rules, cell)] === 1;
}

/** Steps on the shortest way between two cells of the map, round any rocks. Infinite if there is none. */
export function wayLength(rules: Rules, from: Cell, to: Cell): number {
  if (rules.rocks.length === 0) return distance(from, to);
  const steps = stepsTo(rules, to)[indexOf(rules, from)] ?? NO_WAY;
  return steps === NO_WAY ? Number.POSITIVE_INFINITY : steps;
}

/** Every cell that so many steps can reach, the one stood on included. */
export function cellsWithin(rules: Rules, from: Cell, steps: number): Cell[] {
  const span = (middle: number, last: number): number[] =>
    range(Math.max(1, middle - steps), Math.min(last, middle + steps));
  return span(from[0], rules.columns)
    .flatMap((column) => span(from[1], rules.rows).map((row): Cell => [column, row]))
    .filter((cell) => wayLength(rules, cell, from) <= steps);
}

/** One step along a shortest way. Of several, the nearest to the goal's column, then the lower row, then column. */
export function stepTowards(rules: Rules, from: Cell, goal: Cell): Cell {
  const steps = wayLength(rules, from, goal);
  let best = from;
  let bestAcross = Number.POSITIVE_INFINITY;
  // The lower column comes first, which settles the last tie.
  for (let side = 0; side < SIDES; side++) {
    const cell = beside(from, side);
    const across = Math.abs(cell[0] - goal[0]);
    const isBetter = across < bestAcross || (across === bestAcross && cell[1] < best[1]);
    if (!isBetter || !onMap(rules, cell) || wayLength(rules, cell, goal) >= steps) continue;
    best = cell;
    bestAcross = across;
  }
  return best;
}

/** Where so many steps lead on the way to a goal, stopping there at the latest. */
export function walkTowards(rules: Rules, from: Cell, goal: Cell, steps: number): Cell {
  if (wayLength(rules, from, goal) <= steps) return goal;
  let cell = from;
  for (let step = 0; step < steps; step++) cell = stepTowards(rules, cell, goal);
  return cell;
}
