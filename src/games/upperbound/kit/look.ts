import type { Dice } from '../../../core/dice.js';
import type { Art } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import { box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';

export const HUE = HUES.blue;

/** A roll to show for each special case. */
export const SPECIAL_ROLLS = { triple: [3, 3, 3], even: [2, 4, 6], odd: [1, 5, 3] } as const satisfies Record<
  string,
  Dice
>;

/** The game's mark: an arrow rising to a bound, inside the loop. */
export function emblem(studio: Studio): Art {
  return studio.once('emblem', () => {
    const { ink } = studio;
    const bright = ink.mode === 'grey' ? WHITE : HUES.gold;
    const points = [
      [10, 7.2],
      [14, 11.4],
      [11.4, 11.4],
      [11.4, 15.4],
      [8.6, 15.4],
      [8.6, 11.4],
      [6, 11.4],
    ] as const;
    return studio
      .sketch(20, 20)
      .rect(box(0.4, 0.4, 19.2, 19.2), ink.solid(HUES.night, 0.6), 3.6)
      .rect(box(2, 2, 16, 16), { stroke: ink.mode === 'grey' ? WHITE : ink.line(HUES.sky), width: 0.4 }, 2.2)
      .rect(box(5.6, 4.6, 8.8, 1.7), ink.solid(bright))
      .path(
        through(
          points.map(([x, y]) => ({ x, y })),
          true,
        ),
        ink.solid(bright),
      )
      .done();
  });
}
