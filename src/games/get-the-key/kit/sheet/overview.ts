import { at, range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, type Point, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { allCells, type Cell, formatCell } from '../../map/grid.js';
import { cornerStart, keyCells } from '../../map/places.js';
import { PLAYERS, type Rules } from '../../rules/declarations.js';
import { hueOf, markedCells } from '../board/marks.js';
import { GROUNDS, terrainAt } from '../board/terrain.js';
import { drawSeat, ornateKey } from '../emblems.js';
import { cellCentre, columnEdge, hexPath, mapSize } from '../hexes.js';
import { frame, insideFrame } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { medallion } from '../woodland/animals.js';
import { forest } from '../woodland/woods.js';

const MOST = { width: 78, height: 52 };
const WOOD = 5.4;

function placeOf(rules: Rules): Box & { readonly flats: number } {
  const unit = mapSize(rules, 1);
  const flats = Math.min(MOST.width / unit.width, MOST.height / unit.height);
  return { ...box(WOOD, WOOD, unit.width * flats, unit.height * flats), flats };
}

/** The board in small, with one path for each terrain. */
export function smallBoard(studio: Studio, rules: Rules): Art {
  return studio.once('small board', () => {
    const { ink } = studio;
    const { flats, ...map } = placeOf(rules);
    const { width, height } = shrunk(map, -WOOD);
    const size = { width, height };
    const cells = allCells(rules).map((cell) => ({ terrain: terrainAt(rules, cell), centre: cellCentre(cell, flats) }));
    const line = { stroke: ink.line(PALETTE.sepia, 0.4), width: flats / 36 };
    const kerbs = [-1, 1].map((side) => columnEdge(rules.keyColumn, rules.rows, side, flats));
    return studio
      .sketch(width, height)
      .put(forest(studio, size, map, flats, 6), 0, 0, { clip: insideFrame(size, 0.6) })
      .put(frame(studio, size, PALETTE.sepia, 0.6), 0, 0)
      .group({ x: map.x, y: map.y }, (hexes) => {
        for (const [name, [hue, strength]] of Object.entries(GROUNDS)) {
          const outlines = cells.filter(({ terrain }) => terrain === name).map(({ centre }) => hexPath(centre, flats));
          const fill = name === 'rock' ? ink.shade(PALETTE.sepia, 0.8) : (ink.tint(hue, strength * 0.75) ?? WHITE);
          hexes.path(outlines.join(''), { ...line, fill, rule: 'nonzero' });
        }
        for (const cell of allCells(rules)) {
          const marked = markedCells(rules).get(formatCell(cell));
          if (marked)
            hexes.path(hexPath(cellCentre(cell, flats), flats), { ...line, fill: ink.shade(hueOf(marked), 0.6) });
        }
        hexes.path(kerbs.join(''), { stroke: ink.line(PALETTE.sepia), width: flats / 14 });
      })
      .done();
  });
}

/** Two players set up, each with their way out to a key and back. */
export function overviewFigure(studio: Studio, rules: Rules): Art {
  const board = smallBoard(studio, rules);
  const { flats } = placeOf(rules);
  const centre = (cell: Cell): Point => ({ x: cellCentre(cell, flats).x + WOOD, y: cellCentre(cell, flats).y + WOOD });
  const sketch = studio.sketch(board.width, board.height).put(board, 0, 0);
  const keys = keyCells(rules, PLAYERS.min).map(centre);
  const drawKey = (key: Point): Sketch =>
    sketch
      .path(hexPath(key, flats), { fill: studio.ink.shade(PALETTE.brass, 0.5) })
      .stamp(ornateKey(studio), key.x, key.y, 9, -20);
  for (const spare of keys.slice(PLAYERS.min)) drawKey(spare);
  for (const seat of range(0, PLAYERS.min - 1)) {
    const key = at(keys, seat % keys.length);
    const pawn = at(PAWNS, seat);
    const start = centre(cornerStart(rules, seat));
    const way = { colour: studio.ink.line(pawn.colour), bend: 0.1, clear: 5.4 };
    if (Math.hypot(start.x - key.x, start.y - key.y) > 3 * way.clear) {
      arrow(sketch, start, key, way);
      arrow(sketch, key, start, way);
    }
    drawKey(key).stamp(medallion(studio, pawn), start.x, start.y, 8);
    drawSeat(studio, sketch, seat + 1, { x: start.x + 3.4, y: start.y - 2.6 }, 1.7);
  }
  return sketch.done();
}
