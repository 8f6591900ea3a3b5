import type { Art } from '../../../print/art/art.js';
import { circlePath, rays } from '../../../print/art/paths.js';
import type { Studio } from '../../../print/studio.js';
import { flat, outline } from './paint.js';
import { SUN } from './palette.js';
import { balloon } from './scenery/balloon.js';

/** The game's mark: a balloon before the sun. */
export function emblem(studio: Studio): Art {
  return studio.once('emblem', () => {
    const { ink } = studio;
    const centre = { x: 10, y: 10 };
    const disc = circlePath(centre, 9.6);
    return studio
      .sketch(20, 20)
      .path(disc, flat(ink, SUN))
      .group({ clip: disc }, (group) => group.path(rays(centre, 12, 12), { fill: ink.tint(SUN, 0.5) }))
      .path(disc, outline(ink, 0.6))
      .stamp(balloon(studio, 0), 10, 10.4, 11.6)
      .done();
  });
}
