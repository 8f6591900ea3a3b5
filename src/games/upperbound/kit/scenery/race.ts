import type { Art } from '../../../../print/art/art.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { flat } from '../paint.js';
import { SUN } from '../palette.js';
import { balloon } from './balloon.js';
import { hills, poplars, skyline } from './land.js';
import { airship, dawn, drift, gulls } from './sky.js';

/** The race is drawn at this size, and scaled to the masthead's right end. */
export const RACE = { width: 78, height: 46 };

/** Each balloon's height on the page, and its width. */
const FLEET = [
  [14, 19],
  [19, 11],
  [11, 14],
  [20, 9],
  [13, 17],
  [8, 10],
  [18, 13],
  [12, 16],
] as const;

export function race(studio: Studio): Art {
  return studio.once('race', () =>
    studio
      .sketch(RACE.width, RACE.height)
      .stamp(drift(studio), 16, 23, 30)
      .stamp(drift(studio), 63, 25, 26)
      .stamp(airship(studio), 13, 7, 20, -8)
      .stamp(balloon(studio, 3), 17, 25, 10)
      .stamp(balloon(studio, 2), 72, 26, 6)
      .stamp(balloon(studio, 0), 39, 20, 25.5)
      .stamp(balloon(studio, 1), 62, 13, 14)
      .stamp(gulls(studio), 73, 4.5, 6)
      .done(),
  );
}

export function landscape(studio: Studio, sketch: Sketch, sky: Box, scale: number): void {
  const [right, foot] = [sky.x + sky.width, sky.y + sky.height];
  const sun = { x: right - 39 * scale, y: foot - 6 * scale };
  dawn(studio, sketch, sky, sun, 36);
  sketch.group({ clip: sky }, (group) => {
    group.circle(sun.x, sun.y, 19 * scale, flat(studio.ink, SUN, 0.7));
    hills(studio, group, box(sky.x, foot - 9 * scale, sky.width, 9 * scale), () =>
      group.put(skyline(studio), right - 27 * scale, foot - 19 * scale, { scale: 0.68 * scale }),
    );
    group.stamp(poplars(studio), right - 76 * scale, foot - 5.6 * scale, 5.5 * scale);
  });
}

/** The eight balloons strung out among clouds. */
export function fleet(studio: Studio, width: number): Art {
  const sketch = studio.sketch(width, 28);
  for (const [seat, [y, size]] of FLEET.entries()) {
    const x = ((seat + 0.5) * width) / FLEET.length;
    if (seat % 2 === 1 && seat < FLEET.length - 1) sketch.stamp(gulls(studio), x + width / 16, 30 - y, 5);
    sketch.stamp(balloon(studio, seat), x, y, Math.min(size, width / 9));
  }
  return sketch.done();
}

/** The setting with no words. */
export function poster(studio: Studio): Art {
  const sky = box(0, 0, 3 * RACE.height, RACE.height);
  const sketch = studio.sketch(sky.width, sky.height);
  landscape(studio, sketch, sky, 1);
  return sketch
    .stamp(drift(studio), 24, 25, 34)
    .stamp(balloon(studio, 4), 14, 15, 13)
    .stamp(balloon(studio, 6), 31, 26, 8)
    .stamp(balloon(studio, 5), 46, 17, 17)
    .put(race(studio), sky.width - RACE.width, 0)
    .done();
}
