import { blank } from '../../../../print/art/pieces.js';
import { box, type Size, shrunk } from '../../../../print/geometry.js';
import type { Piece } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { frame, scalloped, sprig } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { inked } from '../woodland/brushwork.js';
import { woods } from '../woodland/woods.js';

/** Standard cards lie on it sideways: both piles, or on narrow paper the draw pile alone. */
export const LEAST_PILES: Size = { width: 102, height: 73 };
const BOTH_PILES = 196;
/** With all of its trees showing. */
const TALLEST = 86;
const PLACE = { width: 89, height: 64 };

/** A place for the draw pile and one for the discards. Play doesn't need it. */
export function pileMat(studio: Studio, room: Size): Piece {
  const { ink } = studio;
  const piles = room.width < BOTH_PILES ? ['draw'] : ['draw', 'discard'];
  const [width, height] = [piles.length > 1 ? BOTH_PILES : LEAST_PILES.width, Math.min(TALLEST, room.height)];
  const inner = shrunk({ width, height }, 2);
  const sketch = blank(studio, width, height)
    .rect(box(3.3, 13, width - 6.6, height - 16.3), { fill: ink.tint(PALETTE.leaf, 0.24) })
    .put(woods(studio, { width: width - 8, height: 13.4 }, 5), 4, 3.6)
    .put(frame(studio, inner), inner.x, inner.y);
  for (const [index, name] of piles.entries()) {
    const place = box(
      6.4 + index * (width - 12.8 - PLACE.width),
      height - PLACE.height - 4.6,
      PLACE.width,
      PLACE.height,
    );
    const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
    sketch
      .path(scalloped(place, 3), inked(studio, PALETTE.parchment, 0.3, 0.3))
      .path(scalloped(shrunk(place, 1.6), 3), { stroke: ink.line(PALETTE.brass), width: 0.25 })
      .place(sprig(studio), x + 9.6, y + 8, { scale: 0.8 })
      .place(sprig(studio), x - 9.6, y + 8, { scale: 0.8, mirror: true })
      .fit(studio.phrase(`pile-${name}`), box(place.x + 6, y - 14, place.width - 12, 18), {
        size: 22,
        face: 'logo',
        align: 'middle',
        colour: ink.soft,
      });
  }
  return { art: sketch.done(), alt: studio.phrase('piles') };
}
