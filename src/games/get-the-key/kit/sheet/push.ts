import { PAWNS } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, type Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { cardOf } from '../../cards.js';
import { allCells, type Cell, formatCell, sameCell } from '../../map/grid.js';
import { pushLanding } from '../../play/push.js';
import type { Rules } from '../../rules/declarations.js';
import { TILE, terrainAt, tile } from '../board/terrain.js';
import { cellCentre, mapSize, rowEdge } from '../hexes.js';
import { PALETTE } from '../palette.js';
import { medallion } from '../woodland/animals.js';
import { cottage } from '../woodland/landmarks.js';

const FLATS = 10.2;

export interface PushExample {
  readonly map: Rules;
  readonly start: Cell;
  readonly from: Cell;
  readonly push: number;
  readonly shield: number;
  /** Where the push alone ends, and where it ends against the shield. */
  readonly pushed: Cell;
  readonly shielded: Cell;
}

/** The deck's value of a type that is nearest the one wanted, so that examples use real cards. 0 if none. */
function nearestValue(rules: Rules, type: 'push' | 'shield', wanted: number): number {
  const values = rules.deck.filter((row) => row.type === type).map((row) => row.value);
  return values.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? 0;
}

/** A push and a shield in a corner of a map with nothing in the way, worked out by the engine. */
export function pushExample(rules: Rules): PushExample {
  const map = { ...rules, keyColumn: 0, columns: Math.min(9, rules.columns), rows: 3, rocks: [] };
  const start: Cell = [1, 1];
  const from: Cell = [Math.min(8, map.columns), 2];
  const [push, shield] = [nearestValue(rules, 'push', 5), nearestValue(rules, 'shield', 3)];
  const land = (amount: number): Cell => pushLanding(map, { cell: from, start, key: null }, amount, []).to;
  return { map, start, from, push, shield, pushed: land(push), shielded: land(Math.max(0, push - shield)) };
}

export function pushFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const { map, start, from, push, shield, pushed, shielded } = pushExample(rules);
  const size = mapSize(map, FLATS);
  const sketch = studio.sketch(size.width, size.height);
  for (const cell of allCells(map)) {
    const { x, y } = cellCentre(cell, FLATS);
    sketch
      .place(tile(studio, terrainAt({ ...map, rows: rules.rows }, cell), cell[0] % 5), x, y, { scale: FLATS / TILE })
      .label(formatCell(cell), x, y - FLATS * 0.3, { size: 7, colour: ink.soft, align: 'middle' });
  }
  const edges = [1, 2].map((row) => rowEdge(map.columns, row, FLATS));
  sketch.path(edges.join(''), { stroke: ink.line(PALETTE.sepia, 0.72), width: 0.25 });
  const on = (cell: Cell): Point => ({ x: cellCentre(cell, FLATS).x, y: cellCentre(cell, FLATS).y + 1.5 });
  const [, pawn] = PAWNS;
  const landing = (cell: Cell, text: string, hue: string, bend: number): void => {
    const colour = ink.line(hue);
    if (!sameCell(cell, from)) arrow(sketch, on(from), on(cell), { colour, bend, clear: 3.6 });
    const { x, y } = on(cell);
    const half = studio.measure(text, 8.5, 'bold') / 2 + 1.2;
    sketch
      .circle(x, y, 2.8, { fill: WHITE, stroke: colour, width: 0.45, dash: '1 .6' })
      .rect(box(x - half, y + 2.4, 2 * half, 4.2), { fill: WHITE, stroke: colour, width: 0.3 }, 1.2)
      .label(text, x, y + 4.45, { size: 8.5, face: 'bold', align: 'middle' });
  };
  landing(pushed, cardOf('push', push), PALETTE.brick, 0.2);
  if (!sameCell(shielded, pushed))
    landing(shielded, `${cardOf('push', push)} − ${cardOf('shield', shield)}`, PALETTE.river, 0.3);
  return sketch
    .stamp(cottage(studio, pawn.colour), on(start).x, on(start).y, 6)
    .stamp(medallion(studio, pawn), on(from).x, on(from).y, 7)
    .done();
}
