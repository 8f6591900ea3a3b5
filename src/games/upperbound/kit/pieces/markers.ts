import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { circlePath, rays } from '../../../../print/art/paths.js';
import type { Studio } from '../../../../print/studio.js';
import { flat, lined, outline } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';

export const MARKERS = ['target', 'lead', 'first'] as const;
export type Marker = (typeof MARKERS)[number];

/** A marker's picture, on a square of 20: a roundel, a pilot's wings and a rosette. */
export function badge(studio: Studio, name: Marker): Art {
  return studio.once(`badge ${name}`, () => {
    const { ink } = studio;
    const sketch = studio.sketch(20, 20);
    if (name === 'target') {
      for (const [ring, radius] of [9.5, 7.2, 4.9, 2.6].entries())
        sketch.circle(
          10,
          10,
          radius,
          ring === 0 ? lined(ink, RED, 1, 0.6) : flat(ink, [WHITE, RED, SUN][ring - 1] ?? RED, 1, 0.6),
        );
    } else if (name === 'lead') {
      const wing = 'M2 5.6H9.8L9 7.8H2ZM2 7.8H8.4L7.6 10H2ZM2 10H7L6.2 12.2H2Z';
      for (const mirror of [false, true])
        sketch.group({ x: 10, y: 1, mirror }, (side) => side.path(wing, lined(ink, SUN, 1, 0.4)));
      sketch
        .circle(10, 10, 4, lined(ink, NAVY, 1, 0.4))
        .path('M10 7l.8 2.1 2.2.1-1.7 1.4.6 2.2-1.9-1.2-1.9 1.2.6-2.2L7 9.2l2.2-.1z', flat(ink, WHITE));
    } else {
      const rosette = circlePath({ x: 10, y: 7.6 }, 7);
      sketch
        .path('M6 11L3.5 18.5l3-.9 1.8 2L10 13l1.7 6.6 1.8-2 3 .9L14 11Z', lined(ink, RED, 1, 0.4))
        .path(rosette, flat(ink, SKY))
        .group({ clip: rosette }, (group) => group.path(rays({ x: 10, y: 7.6 }, 9, 12), { fill: ink.tint(SKY, 0.4) }))
        .path(rosette, outline(ink, 0.4))
        .circle(10, 7.6, 4.3, lined(ink, WHITE, 1, 0.4))
        .path('M8.2 5H11v5.4H9.5V6.4H8.2Z', { fill: ink.text });
    }
    return sketch.done();
  });
}
