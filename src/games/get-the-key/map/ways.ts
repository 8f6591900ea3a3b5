import { range } from '../../../core/lists.js';
import { remembered } from '../../../core/remembered.js';
import type { Rules } from '../rules/declarations.js';
import { beside, type Cell, distance, neighbours, onMap, SIDES } from './grid.js';

/** Further than any way on the largest map. */
const NO_WAY = 0xffff;
/** Of a 100 by 100 map, this many tables take 20 MB. */
const MOST_TABLES = 1000;
const ROCK = 0;

/** What has been worked out about one map. It follows from the rules alone, so keeping it changes no result. */
interface Terrain {
  /** By a cell's index: the steps that it takes to enter, or `ROCK`. */
  readonly costs: Uint8Array;
  /** Every cell takes one step, so a way is as long as the crow flies. */
  readonly isOpen: boolean;
  /** By a goal's index: the steps to it from every cell. */
  readonly tables: (Uint16Array | undefined)[];
  tableCount: number;
}

function indexOf(rules: Rules, cell: Cell): number {
  return (cell[0] - 1) * rules.rows + cell[1] - 1;
}

function terrainOf(rules: Rules, houseRules: NonNullable<Rules['houseRules']>): Terrain {
  const costs = new Uint8Array(rules.columns * rules.rows).fill(1);
  for (const { at = [], cost = 1 } of houseRules)
    for (const cell of at) costs[indexOf(rules, cell)] = Math.max(costs[indexOf(rules, cell)] ?? 1, cost);
  for (const rock of rules.rocks) costs[indexOf(rules, rock)] = ROCK;
  const tables = Array<undefined>(costs.length).fill(undefined);
  return { costs, isOpen: costs.every((cost) => cost === 1), tables, tableCount: 0 };
}

/** The map as a push or a moved key meets it: rocks, and no costs. */
const level = remembered((rules: Rules) => terrainOf(rules, []));
/** The map as a move meets it. */
const rough = remembered((rules: Rules) =>
  rules.houseRules?.some(({ cost = 1 }) => cost > 1) ? terrainOf(rules, rules.houseRules) : level(rules),
);

/** Spreads out from the goal, cheapest cells first, and keeps the table. */
function survey(rules: Rules, terrain: Terrain, goal: Cell): Uint16Array {
  const table = new Uint16Array(terrain.costs.length).fill(NO_WAY);
  table[indexOf(rules, goal)] = 0;
  const bySteps: Cell[][] = [[goal]];
  for (let steps = 0; steps < bySteps.length; steps++) {
    for (const cell of bySteps[steps] ?? []) {
      const further = steps + (terrain.costs[indexOf(rules, cell)] || 1);
      for (const next of neighbours(rules, cell)) {
        const index = indexOf(rules, next);
        if (terrain.costs[index] === ROCK || (table[index] ?? 0) <= further) continue;
        table[index] = further;
        if (!bySteps[further]?.push(next)) bySteps[further] = [next];
      }
    }
  }
  if (terrain.tableCount++ % MOST_TABLES === 0) terrain.tables.fill(undefined);
  terrain.tables[indexOf(rules, goal)] = table;
  return table;
}

function lengthOn(rules: Rules, terrain: Terrain, from: Cell, to: Cell): number {
  if (terrain.isOpen) return distance(from, to);
  const steps = (terrain.tables[indexOf(rules, to)] ?? survey(rules, terrain, to))[indexOf(rules, from)] ?? NO_WAY;
  return steps === NO_WAY ? Number.POSITIVE_INFINITY : steps;
}

export function isRock(rules: Rules, cell: Cell): boolean {
  return rules.rocks.length > 0 && onMap(rules, cell) && level(rules).costs[indexOf(rules, cell)] === ROCK;
}

/** The steps that it takes to enter a cell of the map. Where house rules differ, the dearest counts. */
export function entryCost(rules: Rules, cell: Cell): number {
  return rough(rules).costs[indexOf(rules, cell)] || 1;
}

/** Steps on the cheapest way from one cell of the map to another, round any rocks. Infinite if there is none. */
export function wayLength(rules: Rules, from: Cell, to: Cell): number {
  // Bots ask this more than anything else, and most maps are open.
  if (rules.rocks.length === 0 && !rules.houseRules) return distance(from, to);
  return lengthOn(rules, rough(rules), from, to);
}

/** Cells on the shortest way round any rocks, whatever they cost to enter. */
export function cellsApart(rules: Rules, from: Cell, to: Cell): number {
  return lengthOn(rules, level(rules), to, from);
}

/** The same as `wayLength`, for a caller that asks about many goals from one cell: it needs only that cell's table. */
export function lengthFrom(rules: Rules, from: Cell, to: Cell): number {
  return wayLength(rules, to, from) + entryCost(rules, to) - entryCost(rules, from);
}

/** The cells of the map that are at most so many columns and rows away. */
export function cellsAround(rules: Rules, from: Cell, reach: number): Cell[] {
  const span = (middle: number, last: number): number[] =>
    range(Math.max(1, middle - reach), Math.min(last, middle + reach));
  return span(from[0], rules.columns).flatMap((column) => span(from[1], rules.rows).map((row): Cell => [column, row]));
}

/** Every cell that so many steps can reach, the one stood on included. */
export function cellsWithin(rules: Rules, from: Cell, steps: number): Cell[] {
  return cellsAround(rules, from, steps).filter((cell) => lengthFrom(rules, from, cell) <= steps);
}

/** One cell along a shortest way, whatever the costs. Of several, the nearest to the goal's column, then the lower row, then column. */
export function stepTowards(rules: Rules, from: Cell, goal: Cell): Cell {
  const terrain = level(rules);
  const steps = lengthOn(rules, terrain, from, goal);
  let best = from;
  let bestAcross = Number.POSITIVE_INFINITY;
  // The lower column comes first, which settles the last tie.
  for (let side = 0; side < SIDES; side++) {
    const cell = beside(from, side);
    const across = Math.abs(cell[0] - goal[0]);
    const isBetter = across < bestAcross || (across === bestAcross && cell[1] < best[1]);
    if (!isBetter || !onMap(rules, cell) || lengthOn(rules, terrain, cell, goal) >= steps) continue;
    best = cell;
    bestAcross = across;
  }
  return best;
}

/** Of the cells on any cheapest way that the steps reach, the one that leaves least to go. Ties go as in `stepTowards`. */
function furthestOnWay(rules: Rules, from: Cell, goal: Cell, steps: number): Cell {
  const whole = wayLength(rules, from, goal);
  const across = (cell: Cell): number => Math.abs(cell[0] - goal[0]);
  let [best, least] = [from, whole];
  for (const cell of cellsAround(rules, from, steps)) {
    const left = wayLength(rules, cell, goal);
    if (left > least || whole - left > steps || lengthFrom(rules, from, cell) + left !== whole) continue;
    if (left === least && (across(cell) - across(best) || cell[1] - best[1]) >= 0) continue;
    [best, least] = [cell, left];
  }
  return best;
}

/** Where so many steps lead on a cheapest way to a goal, stopping there at the latest. */
export function walkTowards(rules: Rules, from: Cell, goal: Cell, steps: number): Cell {
  if (wayLength(rules, from, goal) <= steps) return goal;
  if (rough(rules) !== level(rules)) return furthestOnWay(rules, from, goal, steps);
  let cell = from;
  for (let step = 0; step < steps; step++) cell = stepTowards(rules, cell, goal);
  return cell;
}
