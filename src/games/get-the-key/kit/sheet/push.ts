import { at, range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, type Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { cardOf } from '../../cards.js';
import { effectsOf } from '../../effects/carry-out.js';
import { allCells, type Cell, distance, formatCell, sameCell } from '../../map/grid.js';
import { cornerStart, isStartCell, keyCells } from '../../map/places.js';
import { isRock, wayLength } from '../../map/ways.js';
import { pushLanding } from '../../play/push.js';
import type { Rules } from '../../rules/declarations.js';
import { drawGround, drawSigns, markedCells } from '../board/marks.js';
import { TILE, terrainAt, tile } from '../board/terrain.js';
import { cellCentre, mapSize, radiusOf, rowEdge } from '../hexes.js';
import { PALETTE } from '../palette.js';
import { medallion } from '../woodland/animals.js';
import { cottage } from '../woodland/landmarks.js';

const FLATS = 10.2;
/** The most of the map that is shown. */
const SHOWN = { columns: 9, rows: 3 };
/** How many columns from its start the pawn stands, if it can. */
const WAY_OUT = 7;

export interface PushExample {
  /** The part of the map that holds it all. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly start: Cell;
  readonly from: Cell;
  /** The id of the card that pushes. */
  readonly card: string;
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

/** A push card, or else a special card that pushes. */
function pushingCard(rules: Rules): { readonly card: string; readonly push: number } {
  const push = nearestValue(rules, 'push', 5);
  const [special] = rules.deck.flatMap(({ type, value, does }) =>
    effectsOf(does, 'card').flatMap((one) =>
      one.type === 'push' ? { card: cardOf(type, value), push: one.amount } : [],
    ),
  );
  return push === 0 && special ? special : { card: cardOf('push', push), push };
}

/** Up to `most` columns or rows out of `all`, from `first` on if there are enough. */
function stretchFrom(first: number, most: number, all: number): number[] {
  const from = Math.max(1, Math.min(first, all - most + 1));
  return range(from, Math.min(all, from + most - 1));
}

/** A push and a shield near a real start, among the map's own rocks and keys, worked out by the engine. */
export function pushExample(rules: Rules): PushExample {
  const keys = keyCells(rules);
  const open = allCells(rules).filter((cell) => !isRock(rules, cell) && !keys.some((key) => sameCell(key, cell)));
  const chosen = rules.start === 'free' ? open.find((cell) => isStartCell(rules, cell)) : undefined;
  const start = chosen ?? cornerStart(rules, 0);
  const inwards = start[0] > rules.keyColumn ? -1 : 1;
  const columns = stretchFrom(inwards > 0 ? start[0] : start[0] - SHOWN.columns + 1, SHOWN.columns, rules.columns);
  const rows = stretchFrom(start[1], SHOWN.rows, rules.rows);
  const isShown = ([column, row]: Cell): boolean => columns.includes(column) && rows.includes(row);
  const [{ card, push }, shield] = [pushingCard(rules), nearestValue(rules, 'shield', 3)];
  const exampleFrom = (from: Cell): PushExample => {
    const land = (amount: number): Cell => pushLanding(rules, { cell: from, start, key: null }, amount, keys).to;
    return {
      columns,
      rows,
      start,
      from,
      card,
      push,
      shield,
      pushed: land(push),
      shielded: land(Math.max(0, push - shield)),
    };
  };
  const best: Cell = [start[0] + inwards * WAY_OUT, rows[1] ?? start[1]];
  const examples = open
    .filter((cell) => isShown(cell) && Number.isFinite(wayLength(rules, cell, start)))
    .sort((a, b) => distance(a, best) - distance(b, best))
    .map(exampleFrom)
    .filter(({ pushed, shielded }) => isShown(pushed) && isShown(shielded));
  // A push that a rock or a key cuts short would teach the exception before the rule.
  const plain = examples.find(
    ({ from, pushed }) => distance(from, pushed) >= Math.min(push, Math.abs(from[0] - start[0])),
  );
  return plain ?? examples[0] ?? exampleFrom(start);
}

export function pushFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const { columns, rows, start, from, card, shield, pushed, shielded } = pushExample(rules);
  const size = mapSize({ columns: columns.length, rows: rows.length }, FLATS);
  const sketch = studio.sketch(size.width, size.height);
  const shift = { x: 1.5 * radiusOf(FLATS) * (1 - at(columns, 0)), y: FLATS * (1 - at(rows, 0)) };
  const centre = (cell: Cell): Point => ({
    x: cellCentre(cell, FLATS).x + shift.x,
    y: cellCentre(cell, FLATS).y + shift.y,
  });
  for (const cell of rows.flatMap((row) => columns.map((column): Cell => [column, row]))) {
    const { x, y } = centre(cell);
    const marked = markedCells(rules).get(formatCell(cell));
    sketch.place(tile(studio, terrainAt(rules, cell), cell[0] % 5), x, y, { scale: FLATS / TILE });
    if (marked) {
      drawGround(studio, sketch, marked, { x, y }, FLATS);
      drawSigns(studio, sketch, marked.signs, { x, y }, FLATS);
    }
    sketch.label(formatCell(cell), x, y - FLATS * 0.3, { size: 7, colour: ink.soft, align: 'middle' });
  }
  const edges = rows.slice(0, -1).map((row) => rowEdge(Math.max(...columns), row, FLATS, at(columns, 0)));
  sketch.group(shift, (map) => map.path(edges.join(''), { stroke: ink.line(PALETTE.sepia, 0.72), width: 0.25 }));
  const on = (cell: Cell): Point => ({ x: centre(cell).x, y: centre(cell).y + 1.5 });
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
  landing(pushed, card, PALETTE.brick, 0.2);
  if (!sameCell(shielded, pushed)) landing(shielded, `${card} − ${cardOf('shield', shield)}`, PALETTE.river, 0.3);
  return sketch
    .stamp(cottage(studio, pawn.colour), on(start).x, on(start).y, 6)
    .stamp(medallion(studio, pawn), on(from).x, on(from).y, 7)
    .done();
}
