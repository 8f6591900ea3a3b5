import { PAWNS } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { DESIGN, spaceShape } from '../loop.js';
import { badge, MARKERS } from '../pieces/markers.js';
import { pawnBalloon } from '../scenery/balloon.js';
import { chequeredFlag, dart, drawBand } from './band.js';
import { busyCountry } from './country.js';
import { instrument } from './dial.js';
import { FIELD, launchField } from './field.js';

const { side: SIDE, band: BAND } = DESIGN;
/** Up to this many spaces, their arrows still show in small. */
const MOST_WITH_ARROWS = 20;

/** The board in small, without its words or numbers, and with a rim for its outer line. */
export function miniature(studio: Studio, rules: Rules): Art {
  const { spaces } = rules;
  return studio.once(`miniature ${spaces}`, () => {
    const loop = { spaces, side: SIDE, band: BAND };
    const board = studio
      .sketch(SIDE, SIDE)
      .put(busyCountry(studio), BAND, BAND)
      .put(drawBand(studio, rules, loop, false), 0, 0)
      .put(launchField(studio, spaceShape(loop, 0).exit + BAND / 2), 0, SIDE)
      .stamp(chequeredFlag(studio), BAND / 2, SIDE - BAND / 2, 19)
      .stamp(instrument(studio), SIDE / 2, SIDE / 2 - 2, 108);
    for (const turn of spaces > MOST_WITH_ARROWS ? [0, 90, 180, 270] : [])
      board.group({ x: SIDE / 2, y: SIDE / 2, turn }, (side) => side.stamp(dart(studio), 0, (SIDE - BAND) / 2, 22));
    return studio
      .sketch(SIDE + 2, SIDE + FIELD.height + 2)
      .put(board.done(), 1, 1)
      .done();
  });
}

/** The table as three players set it out. */
export function setupFigure(studio: Studio, rules: Rules): Art {
  const board = miniature(studio, rules);
  const sketch = studio.sketch(board.width, board.height).put(board, 0, 0);
  for (const [seat, pawn] of PAWNS.slice(0, 3).entries())
    sketch.stamp(pawnBalloon(studio, pawn), 13 + seat * 22, SIDE + 19, 25);
  for (const [index, name] of MARKERS.entries())
    sketch.stamp(badge(studio, name), 98 + index * 36, SIDE + 23, name === 'target' ? 20 : 30);
  const scale = 52 / board.width;
  return studio
    .sketch(52, board.height * scale)
    .put(sketch.done(), 0, 0, { scale })
    .done();
}
