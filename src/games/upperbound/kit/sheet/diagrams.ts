import { at, range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { ICONS } from '../icons.js';
import { lined } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';
import { pawnBalloon } from '../scenery/balloon.js';
import { cloudSpace } from '../scenery/sky.js';
import { played, swapRound } from './examples.js';

export function flyer(studio: Studio, seat: number): Art {
  return pawnBalloon(studio, at(PAWNS, seat));
}

/** A stretch of track before and after the round with a swap. */
export function swapFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const round = swapRound(rules);
  const reached = played(rules, round);
  const [first, last] = [Math.min(...round.from, ...reached), Math.max(Math.min(6, rules.spaces - 1), ...reached)];
  const [left, height] = [11, 12];
  const width = 66.6 / (last - first + 1);
  const sketch = studio.sketch(78, 31);
  const centre = (space: number): number => left + (space - first + 0.5) * width;
  const lanes = [
    { key: 'before', top: 0.2, spaces: round.from },
    { key: 'after', top: 18.8, spaces: reached },
  ];
  for (const { key, top, spaces } of lanes) {
    sketch.fit(studio.phrase(`example-${key}`), box(0, top, left - 0.6, height), { size: 8.5, face: 'bold' });
    for (const space of range(first, last)) {
      const [x, cloud] = [centre(space), Math.min(11.4, width * 0.9)];
      sketch.rect(box(x - width / 2, top, width, height), lined(ink, SKY, space % 2 === 0 ? 0.45 : 0.6, 0.25));
      const here = spaces.flatMap((place, seat) => (place === space ? [seat] : []));
      if (here.length === 0) sketch.stamp(cloudSpace(studio), x, top + 6, cloud);
      const place = here.length === 0 ? { x, y: top + 6.5 } : { x: x - width / 2 + 1.7, y: top + 9.9 };
      drawNumber(studio, sketch, space % rules.spaces, place, here.length === 0 ? cloud * 1.1 : 7.5);
      for (const [index, seat] of here.entries())
        sketch.stamp(
          flyer(studio, seat),
          x + 0.6 + (index - (here.length - 1) / 2) * 4,
          top + 6,
          Math.min(7.8, width * 0.8),
        );
    }
  }
  for (const [seat, from] of round.from.entries())
    arrow(
      sketch,
      { x: centre(from), y: 13 },
      { x: centre(at(reached, seat)), y: 17.8 },
      { colour: ink.line(at(PAWNS, seat).colour) },
    );
  return sketch.done();
}

/** Rock, paper and scissors. */
export function signs(studio: Studio): Art[] {
  const paint = studio.ink.solid(NAVY, 3);
  return [studio.drawing('rock', paint), studio.icon(ICONS.paper, NAVY), studio.drawing('scissors', paint)];
}

/** Each sign, with an arrow to the one that it beats. */
export function signsFigure(studio: Studio): Art {
  const sketch = studio.sketch(27, 25);
  const places = [
    { x: 13.5, y: 5.4 },
    { x: 5.4, y: 19.6 },
    { x: 21.6, y: 19.6 },
  ];
  for (const [index, sign] of signs(studio).entries()) {
    const place = at(places, index);
    sketch
      .circle(place.x, place.y, 5.1, lined(studio.ink, SUN, 0.35, 0.3))
      .frame(sign, box(place.x - 3.2, place.y - 3.2, 6.4, 6.4));
    arrow(sketch, place, at(places, (index + 2) % 3), { colour: studio.ink.line(RED), clear: 5.9 });
  }
  return sketch.done();
}
