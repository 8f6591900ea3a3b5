import { at } from '../../../../core/lists.js';
import { PAWNS, type Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { pawnMark } from '../../../../print/art/pieces.js';
import type { Studio } from '../../../../print/studio.js';
import { lined } from '../paint.js';
import { NAVY, SUN } from '../palette.js';
import { gore, NECK, PATTERNS } from './envelope.js';

const SIZE = { width: 104, height: 146 };
const CREAM = mixed(SUN, 0.12);
const ROPES = `M-12 ${NECK}L-9.5 129M-4 ${NECK}L-3.2 129M4 ${NECK}L3.2 129M12 ${NECK}L9.5 129`;
const BASKET = 'M-10 130h20l-1.4 10.5q-.3 1.5-2 1.5h-13.2q-1.7 0-2-1.5z';
const RIMS = `M-14 ${NECK - 3}h28v5h-28zM-11.5 127.5h23v3.5h-23z`;

function cloth(studio: Studio, { colour, shape }: Pawn): Art {
  return studio.once(`cloth ${shape}`, () => {
    const { ink } = studio;
    const [whole, pattern] = [gore(-1, 1), PATTERNS[shape]()];
    const sketch = studio.sketch(0, 0);
    if (ink.mode === 'low') {
      const line = { stroke: mixed(colour, 0.8, NAVY), width: 1.6 };
      return sketch
        .path(whole, { fill: WHITE })
        .group({ clip: whole }, (group) => group.path(pattern, line))
        .done();
    }
    // The same cloth again in darker dyes, down the side that is away from the sun.
    for (const [clip, light] of [
      [whole, 1],
      [gore(0.6, 1), 0.8],
    ] as const) {
      sketch.group({ clip }, (group) =>
        group
          .path(whole, { fill: ink.tint(mixed(colour, light, NAVY), 1) })
          .path(pattern, { fill: ink.tint(mixed(CREAM, light, NAVY), 1) }),
      );
    }
    return sketch.done();
  });
}

function rigged(studio: Studio, pawn: Pawn, width: number): Art {
  const { ink } = studio;
  const line = { stroke: ink.line(NAVY), width };
  return studio
    .sketch(SIZE.width, SIZE.height)
    .group({ x: SIZE.width / 2, y: 2 }, (group) =>
      group
        .put(cloth(studio, pawn), 0, 0)
        .path(gore(-1, 1), line)
        .path(ROPES, { ...line, width: width * 0.6 })
        .path(BASKET, lined(ink, SUN, 1, width * 0.8))
        .path(RIMS, lined(ink, NAVY, 1, width * 0.4)),
    )
    .done();
}

/** A seat's balloon as scenery. */
export function balloon(studio: Studio, seat: number): Art {
  return studio.once(`balloon ${seat}`, () => rigged(studio, at(PAWNS, seat), 1.5));
}

/** A player's balloon, which bears their shape. */
export function pawnBalloon(studio: Studio, pawn: Pawn): Art {
  return studio.once(`pawn ${pawn.shape}`, () =>
    studio
      .sketch(SIZE.width, SIZE.height)
      .put(rigged(studio, pawn, 3), 0, 0)
      .circle(52, 52, 25, lined(studio.ink, WHITE, 1, 2.4))
      .stamp(pawnMark(studio, pawn), 52, pawn.shape === 'triangle' ? 49 : 52, 37)
      .done(),
  );
}
