import type { Art } from '../../../../print/art/art.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { DESIGN } from '../loop.js';
import { flat } from '../paint.js';
import { NAVY } from '../palette.js';
import { balloon } from '../scenery/balloon.js';
import { hills, poplars, skyline } from '../scenery/land.js';
import { airship, drift, gulls } from '../scenery/sky.js';

/** The side of the square inside the band, as designed. */
export const MIDDLE = DESIGN.side - 2 * DESIGN.band;

/** The country that the loop encloses, in the corners that the dial leaves. It has no balloon to take for a pawn. */
export function country(studio: Studio): Art {
  return studio.once('country', () => {
    const sketch = studio.sketch(MIDDLE, MIDDLE);
    hills(studio, sketch, box(0, MIDDLE - 17, MIDDLE, 17), () =>
      sketch
        .put(skyline(studio), MIDDLE - 30, MIDDLE - 28, { scale: 0.92 })
        .stamp(studio.drawing('windmill', flat(studio.ink, NAVY, 1, 2)), 8, MIDDLE - 16.5, 10),
    );
    return sketch
      .stamp(poplars(studio), 21, MIDDLE - 11.5, 8)
      .stamp(drift(studio), 19, 22, 36)
      .stamp(airship(studio), 19, 9.5, 31, -9)
      .stamp(drift(studio), MIDDLE - 24, 10, 30)
      .stamp(gulls(studio), 7.5, 102, 9)
      .done();
  });
}

/** The same with balloons aloft, for paper, where pawns stand up. */
export function busyCountry(studio: Studio): Art {
  return studio.once('busy country', () =>
    studio
      .sketch(MIDDLE, MIDDLE)
      .put(country(studio), 0, 0)
      .stamp(balloon(studio, 2), MIDDLE - 12, 15, 16)
      .stamp(balloon(studio, 5), 6.5, 36, 8)
      .stamp(balloon(studio, 4), MIDDLE - 6, 98, 7)
      .done(),
  );
}
