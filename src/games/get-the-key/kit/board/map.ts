import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import type { Point } from '../../../../print/geometry.js';
import type { BoardPlan } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { allCells, type Cell, formatCell, sameCell } from '../../map/grid.js';
import { cornerCells, cornerStart, keyCells, keyholes } from '../../map/places.js';
import type { Rules } from '../../rules/declarations.js';
import { mostPlayers } from '../../rules/rulebook.js';
import { drawSeat } from '../emblems.js';
import { cellCentre, columnEdge, MAP_EDGE, mapSize, rowEdge, SCENE_CELL } from '../hexes.js';
import { usesEffect } from '../house-rules.js';
import { PALETTE } from '../palette.js';
import { pick } from '../woodland/brushwork.js';
import { cottage, keyhole } from '../woodland/landmarks.js';
import { drawGround, drawPair, drawSigns, markedCells, type Tenant } from './marks.js';
import { type Terrain, TILE, terrainAt, tile } from './terrain.js';

const VARIETIES = range(0, 4);
/** Below this a hex has no room for a picture beside its numbers. */
const SMALL_CELL = 11;

/** The places in turn order that start on a cell, from 1. */
function seatsAt(rules: Rules, cell: Cell, players = mostPlayers(rules)): number[] {
  const seats = range(1, Math.max(cornerCells(rules).length, players));
  return seats.filter((seat) => sameCell(cornerStart(rules, seat - 1), cell));
}

function drawCorner(studio: Studio, sketch: Sketch, { x, y }: Point, flats: number, seats: readonly number[]): void {
  const radius = Math.max(1.3, flats * 0.13);
  const roomy = flats >= SMALL_CELL && seats.length < 3;
  if (roomy) sketch.stamp(cottage(studio, PALETTE.brick), x - flats * 0.17, y + flats * 0.1, flats * 0.48);
  for (const [index, seat] of seats.entries()) {
    const along = (index - (seats.length - 1) / 2) * Math.min(2.1 * radius, flats / seats.length);
    const place = roomy
      ? { x: x + flats * 0.235 - along * 0.5, y: y + flats * 0.1 + along * 0.9 }
      : { x: x + along, y: y + flats * 0.14 };
    drawSeat(studio, sketch, seat, place, radius);
  }
}

/** The same in the small room that a marked cell leaves. */
function smallCorner(studio: Studio, sketch: Sketch, seats: readonly number[]): Tenant {
  return ({ x, y, width, height }) => {
    const pitch = Math.min(height, width / (seats.length + 1));
    const place = (index: number): Point => ({
      x: x + width / 2 + (index - seats.length / 2) * pitch,
      y: y + height / 2,
    });
    sketch.stamp(cottage(studio, PALETTE.brick), place(0).x, place(0).y, pitch);
    for (const [index, seat] of seats.entries())
      drawSeat(studio, sketch, seat, place(index + 1), Math.max(1.2, pitch * 0.46));
  };
}

/** Heavier lines between the rows and along the causeway, which are what a push follows and where it stops. */
function drawEdges({ ink }: Studio, sketch: Sketch, rules: Rules, flats: number): void {
  const { columns, rows, keyColumn } = rules;
  const line = (strength: number, width: number) =>
    ({ stroke: ink.line(PALETTE.sepia, strength), width: width * (flats / TILE) ** 0.7, cap: 'round' }) as const;
  const between = range(1, rows - 1).map((row) => rowEdge(columns, row, flats));
  const rim = [0, rows].map((row) => rowEdge(columns, row, flats));
  const sides = [-1, 1].flatMap((side) =>
    [keyColumn, side < 0 ? 1 : columns].map((column) => columnEdge(column, rows, side, flats)),
  );
  sketch.path(between.join(''), line(0.72, 0.3)).path([...rim, ...sides].join(''), line(1, 0.5));
}

/** The hexes alone. `onScreen` leaves out the numbers of keys and starts, where a page shows pieces. */
export function drawMap(
  studio: Studio,
  rules: Rules,
  { cell: flats, players }: Pick<BoardPlan, 'cell' | 'players'>,
  onScreen = false,
): Art {
  const { ink } = studio;
  const size = mapSize(rules, flats);
  const keys = keyCells(rules, players);
  const corners = cornerCells(rules);
  // A key can't be moved onto a keyhole, so then even those that get no key must show.
  const holes = usesEffect(rules, 'shift') ? keyholes(rules) : keys;
  const cells = allCells(rules).map((cell) => {
    const key = keys.findIndex((other) => sameCell(other, cell)) + 1;
    const isCorner = corners.some((other) => sameCell(other, cell));
    const terrain: Terrain = key > 0 ? 'key' : isCorner ? 'corner' : terrainAt(rules, cell);
    const isHole = holes.some((other) => sameCell(other, cell));
    return {
      cell,
      key,
      isHole,
      terrain,
      marked: markedCells(rules).get(formatCell(cell)),
      centre: cellCentre(cell, flats),
    };
  });
  const type = { size: flats * (onScreen ? 0.68 : 0.6), align: 'middle' } as const;
  const sketch = studio.sketch(size.width, size.height);
  for (const { cell, terrain, centre } of cells)
    sketch.place(tile(studio, terrain, pick(VARIETIES, ...cell)), centre.x, centre.y, { scale: flats / TILE });
  for (const { terrain, marked, centre } of cells)
    if (marked) drawGround(studio, sketch, marked, centre, flats, terrain !== 'grass' && terrain !== 'hay');
  drawEdges(studio, sketch, rules, flats);
  for (const { cell, key, isHole, terrain, marked, centre } of cells) {
    const { x, y } = centre;
    const colour = onScreen || marked || terrain === 'rock' || terrain === 'key' ? ink.text : ink.soft;
    sketch.label(formatCell(cell), x, y - flats * (flats < SMALL_CELL ? 0.27 : 0.305), { ...type, colour });
    if (marked) {
      const hole: Tenant = (area) =>
        drawPair(studio, sketch, keyhole(studio), key > 0 && !onScreen ? String(key) : '', area);
      const start =
        terrain === 'corner' && !onScreen ? smallCorner(studio, sketch, seatsAt(rules, cell, players)) : undefined;
      drawSigns(studio, sketch, marked.signs, centre, flats, isHole ? hole : start);
    } else if (isHole && (onScreen || key === 0))
      sketch.stamp(keyhole(studio, key > 0 ? 0.4 : 0.8), x, y + flats * 0.12, flats * 0.4);
    else if (key > 0) {
      sketch.stamp(keyhole(studio), x - flats * 0.13, y + flats * 0.11, flats * 0.47);
      drawNumber(studio, sketch, key, { x: x + flats * 0.16, y: y + flats * 0.1 }, flats * 0.98);
    } else if (terrain === 'corner' && !onScreen)
      drawCorner(studio, sketch, centre, flats, seatsAt(rules, cell, players));
  }
  return sketch.done();
}

export function scene(studio: Studio, rules: Rules, players: number): Art {
  const map = drawMap(studio, rules, { cell: SCENE_CELL, players }, true);
  return studio
    .sketch(map.width + 2 * MAP_EDGE, map.height + 2 * MAP_EDGE)
    .put(map, MAP_EDGE, MAP_EDGE)
    .done();
}
