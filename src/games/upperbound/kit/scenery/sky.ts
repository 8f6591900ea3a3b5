import { at } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { rays, rounded, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, type Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { flat, lined, outline } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';

type Lobe = readonly [x: number, y: number, radius: number];

/** From the zenith down to the horizon. */
const DAWN = [
  [SKY, 0.36],
  [SKY, 0.27],
  [SKY, 0.18],
  [SKY, 0.1],
  [SUN, 0.16],
  [SUN, 0.3],
] as const;

/** A sky in stepped tones, crossed by the sun's rays. Low ink leaves it blank. */
export function dawn({ ink }: Studio, sketch: Sketch, area: Box, sun: Point, count = 30): void {
  if (ink.mode === 'low') return;
  const beams = rays(sun, 2 * (area.width + area.height), count);
  for (const [index, [hue, strength]] of DAWN.entries()) {
    const top = (index * area.height) / DAWN.length;
    // Each tone runs a little under the next, so that no seam shows.
    const tone = box(area.x, area.y + top, area.width, Math.min(area.height - top, area.height / DAWN.length + 0.3));
    sketch
      .rect(tone, { fill: ink.tint(hue, strength) })
      .group({ clip: tone }, (group) => group.path(beams, { fill: ink.tint(hue, strength * 0.5) }));
  }
}

/** Where two lobes cross on the outside, going clockwise. */
function crossing([x, y, r]: Lobe, [toX, toY, toR]: Lobe): Point {
  const apart = Math.hypot(toX - x, toY - y);
  const along = (r * r - toR * toR + apart * apart) / (2 * apart);
  const angle = Math.atan2(toY - y, toX - x) - Math.acos(along / r);
  return { x: x + r * Math.cos(angle), y: y + r * Math.sin(angle) };
}

/** A flat-bottomed cloud, from lobes in order from left to right. The first and last stand on its base. */
function cloudPath(lobes: readonly Lobe[]): string {
  const foot = ([x, y, radius]: Lobe): Point => ({ x, y: y + radius });
  const joints = lobes.slice(1).map((lobe, index) => crossing(at(lobes, index), lobe));
  const points = [foot(at(lobes, 0)), ...joints, foot(at(lobes, lobes.length - 1))];
  const arcs = lobes.map(([x, y, radius], index) => {
    const [from, to] = [at(points, index), at(points, index + 1)];
    const long = (from.x - x) * (to.y - y) < (from.y - y) * (to.x - x);
    return `A${[radius, radius, 0, Number(long), 1, to.x, to.y].map(rounded).join(' ')}`;
  });
  return `${through(points.slice(0, 1))}${arcs.join('')}Z`;
}

/** A space of the track. */
export function cloudSpace(studio: Studio): Art {
  return studio.once('cloud space', () => {
    const { ink } = studio;
    const edge = cloudPath([
      [4.8, 14, 4.6],
      [6.6, 8.2, 4.2],
      [13, 6, 5.8],
      [18.8, 8.6, 4],
      [20.2, 14, 4.6],
    ]);
    return studio
      .sketch(25, 19)
      .path(edge, { fill: ink.tint(SKY, 0.2) ?? WHITE })
      .group({ clip: edge }, (group) => group.group({ x: -0.7, y: -1.5 }, (lit) => lit.path(edge, { fill: WHITE })))
      .path(edge, outline(ink, 0.45))
      .done();
  });
}

/** A streamlined cloud, with no outline so that nobody takes it for a space. */
export function drift(studio: Studio): Art {
  return studio.once('drift', () => {
    const { ink } = studio;
    const heap = cloudPath([
      [8, 7, 3],
      [13.5, 5.6, 4],
      [20, 5, 4.9],
      [26, 7.2, 2.8],
    ]);
    return studio
      .sketch(40, 13)
      .rect(box(12, 10, 28, 2), flat(ink, SKY, 0.42), 1)
      .path(heap, flat(ink, WHITE, 1, 0.2))
      .rect(box(0, 8.2, 35, 2.2), flat(ink, WHITE, 1, 0.2), 1.1)
      .done();
  });
}

export function gulls(studio: Studio): Art {
  return studio.once('gulls', () => {
    const sketch = studio.sketch(14, 8);
    for (const [x, y, scale] of [
      [4, 6, 1],
      [10, 3.4, 0.75],
      [5.5, 1.4, 0.55],
    ]) {
      sketch.group({ x, y, scale, turn: -8 }, (gull) =>
        gull.path('M-3.6-.8Q-1.4-2.2 0-.3Q1.4-2.2 3.6-.8Q1.3-1.2 0 .7Q-1.3-1.2-3.6-.8Z', { fill: studio.ink.text }),
      );
    }
    return sketch.done();
  });
}

export function airship(studio: Studio): Art {
  return studio.once('airship', () => {
    const { ink } = studio;
    const side = (depth: number): string => `M1 8C12 ${8 + depth * 0.8} 40 ${8 + depth * 1.7} 41 8`;
    const hull = `${side(6)}C40 -2.2 12 3.2 1 8Z`;
    return studio
      .sketch(42, 17)
      .path('M12 6L6 1.5H1.5L3.5 8L1.5 14.5H6L12 10Z', lined(ink, RED, 1, 0.4))
      .path('M23 13h10l-1.4 2.8h-7.2z', lined(ink, NAVY, 1, 0.4))
      .path(hull, { fill: WHITE })
      .path(`${side(6)}C40 11.4 12 9.6 1 8Z`, { fill: ink.tint(SKY, 0.4) })
      .path([-4, -1.4, 2, 4.2].map(side).join(''), { stroke: ink.line(NAVY, 0.7), width: 0.2 })
      .path(hull, outline(ink, 0.45))
      .done();
  });
}
