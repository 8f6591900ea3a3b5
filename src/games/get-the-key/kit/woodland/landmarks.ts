import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { circlePath, polar, through } from '../../../../print/art/paths.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';
import { around, billow, inked, scatter } from './brushwork.js';

const SPOTS = [
  [3, 3.5, 0.62],
  [5.2, 1.9, 0.5],
  [7.2, 3.4, 0.7],
  [5, 4, 0.36],
] as const;

/** A home: a toadstool with a door, on a square of 10. */
export function cottage(studio: Studio, hue: string): Art {
  return studio.once(`cottage ${hue}`, () =>
    studio
      .sketch(10, 10)
      .path('M2.9 4.5Q1.8 8 2.3 9.6H7.7Q8.2 8 7.1 4.5Z', inked(studio, PALETTE.parchment, 1, 0.3))
      .path('M3.9 9.6V7.7a1.1 1.1 0 0 1 2.2 0V9.6Z', inked(studio, PALETTE.bark, 0.9, 0.25))
      .path('M.4 5C.8-1.1 9.2-1.1 9.6 5Q5 6.4.4 5Z', inked(studio, hue, 0.92, 0.3))
      .path(SPOTS.map(([x, y, radius]) => circlePath({ x, y }, radius)).join(''), {
        fill: WHITE,
        ...(studio.ink.mode === 'low' && { stroke: hue }),
      })
      .done(),
  );
}

/** Where a key goes, so that a cell without its key looks empty. On a square of 24. */
export function keyhole(studio: Studio, strength = 1): Art {
  return studio.icon('M8.8 11.7a6.2 6.2 0 1 1 6.4 0L18 24H6Z', { fill: studio.ink.shade(PALETTE.sepia, strength) });
}

/** How many stones are left in each course of the wall on either side of the gate, from the ground up. */
const WALLS = [
  [4, 4, 3, 2, 2, 1],
  [4, 3, 3, 1, 1, 1],
] as const;
const STONE = { width: 3.4, height: 2.3 };
const ARCH = { x: 20, y: 10.2, inner: 6.6, outer: 9.6, stones: 9 };

/** The ruined gate at the head of the causeway, 40 by 24. */
export function gateway(studio: Studio): Art {
  return studio.once('gateway', () => {
    const sketch = studio.sketch(40, 24);
    const stone = (...seed: number[]) =>
      inked(studio, mixed(PALETTE.stone, 0.7, PALETTE.brass), 0.22 + 0.34 * scatter(...seed));
    for (const [side, courses] of WALLS.entries())
      for (const [course, count] of courses.entries())
        for (const index of range(0, count - 1)) {
          const edge = (joint: number): number => ARCH.inner + Math.max(0, joint * STONE.width - (course % 2) * 0.9);
          const x = side === 0 ? ARCH.x - edge(index + 1) : ARCH.x + edge(index);
          const place = box(x, 24 - (course + 1) * STONE.height, edge(index + 1) - edge(index), STONE.height);
          sketch.rect(place, stone(side, course, index), 0.35);
        }
    for (const index of range(0, ARCH.stones - 1)) {
      const [from, to] = [(index * 180) / ARCH.stones - 90, ((index + 1) * 180) / ARCH.stones - 90];
      const outer = ARCH.outer + (index === 4 ? 0.6 : -0.7 * scatter(index));
      const corners = [
        polar(ARCH, ARCH.inner, from),
        polar(ARCH, outer, from),
        polar(ARCH, outer, to),
        polar(ARCH, ARCH.inner, to),
      ];
      sketch.path(through(corners, true), stone(index, 9));
    }
    for (const [x, y, size] of [
      [11.6, 6.6, 1.5],
      [10.2, 9.4, 1.8],
      [8, 12.6, 1.4],
      [30.6, 16.4, 1.7],
      [33.6, 17.2, 1.2],
    ] as const)
      sketch.path(billow(around({ x, y }, size, size * 0.8, 7, size * 10)), inked(studio, PALETTE.leaf, 0.75, 0.16));
    return sketch.done();
  });
}
