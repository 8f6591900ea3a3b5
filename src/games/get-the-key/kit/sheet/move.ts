import { at, range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import type { Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { TILE, tile } from '../board/terrain.js';
import { ornateKey } from '../emblems.js';
import { cellCentre, mapSize } from '../hexes.js';
import { PALETTE } from '../palette.js';
import { medallion } from '../woodland/animals.js';

const FLATS = 10.2;
const STRIP = { columns: 7, rows: 2 };
const KEY = [5, 1] as const;
/** Three steps out to the key, and two back by another way. */
const WAY = [[2, 1], [3, 1], [4, 1], KEY, [5, 2], [4, 2]] as const;

/** Five steps, with a key picked up on the way. */
export function moveFigure(studio: Studio): Art {
  const size = mapSize(STRIP, FLATS);
  const sketch = studio.sketch(size.width, size.height);
  const [pawn] = PAWNS;
  for (const column of range(1, STRIP.columns))
    for (const row of range(1, STRIP.rows)) {
      const { x, y } = cellCentre([column, row], FLATS);
      const terrain = column === KEY[0] ? 'causeway' : row === 1 ? 'grass' : 'hay';
      sketch.place(tile(studio, terrain, column % 5), x, y, { scale: FLATS / TILE });
    }
  const stops: Point[] = WAY.map((cell) => cellCentre(cell, FLATS));
  const colour = studio.ink.line(PALETTE.brick);
  const key = cellCentre(KEY, FLATS);
  sketch.stamp(ornateKey(studio), key.x + 1.2, key.y - 1.6, 11, -20);
  for (const [step, to] of stops.slice(1).entries()) {
    arrow(sketch, at(stops, step), to, { colour, clear: 2.6 });
    const [x, y] = step === 2 ? [to.x + 2.2, to.y + 2] : [to.x, to.y];
    sketch
      .circle(x, y, 2, { fill: WHITE, stroke: colour, width: 0.3 })
      .label(String(step + 1), x, y, { size: 8, face: 'numerals', align: 'middle' });
  }
  return sketch.stamp(medallion(studio, pawn), at(stops, 0).x - 0.8, at(stops, 0).y + 0.4, 7.4).done();
}
