import type { Art } from '../../../print/art/art.js';
import type { DrawingPaint } from '../../../print/art/drawings.js';
import { WHITE } from '../../../print/art/ink.js';
import { drawNumber } from '../../../print/art/numerals.js';
import { circlePath } from '../../../print/art/paths.js';
import type { Sketch } from '../../../print/art/sketch.js';
import type { Point } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { hexPath, radiusOf } from './hexes.js';
import { ICONS } from './icons.js';
import { PALETTE } from './palette.js';

const BOW = [
  [6.6, 12],
  [12.2, 6.4],
  [12.2, 17.6],
] as const;
const STEM = 'M17 10.5H52.6a1.5 1.5 0 0 1 0 3H17Z';
const BIT = 'M41 13h10v8.6h-3.2v-2.8h-3.6v2.8H41v-4h1.8v-2H41Z';
const COLLARS = [19.6, 22.4, 36.6].map((x, index) => {
  const half = index === 0 ? 2.7 : 1.7;
  return `M${x} ${12 - half}a1.1 1.1 0 0 1 2.2 0v${2 * half}a1.1 1.1 0 0 1-2.2 0Z`;
});

/** A brass key with a trefoil bow, 56 by 24, lying with its bit to the right. */
export function ornateKey(studio: Studio): Art {
  return studio.always('ornate key', () => {
    const { ink } = studio;
    const line = { stroke: ink.line(PALETTE.sepia), width: 0.85 };
    const brass = { fill: ink.shade(PALETTE.brass, 0.9) };
    const rings = BOW.map(([x, y]) => circlePath({ x, y }, 5.1) + circlePath({ x, y }, 2.3));
    const sketch = studio
      .sketch(56, 24)
      .path(BIT, { ...brass, ...line })
      .path(STEM, { ...brass, ...line });
    // All the outlines go down first, so that the rings join as one casting.
    for (const ring of rings) sketch.path(ring, { ...line, width: 1.7 });
    sketch.circle(14.6, 12, 4.4, { ...line, width: 1.7 });
    for (const ring of rings) sketch.path(ring, brass);
    return sketch
      .path('M11 9.6h7.9v4.8H11Z', brass)
      .circle(15.6, 12, 2.9, brass)
      .circle(13, 12, 1.2, { fill: line.stroke })
      .path(COLLARS.join(''), { ...brass, ...line })
      .path('M26.4 11.6h8.4M40.6 11.6h10.6', { stroke: WHITE, width: 0.6, cap: 'round' })
      .done();
  });
}

/** Brass with a dark edge, so that it shows on any tint and in grey. */
function gilded(studio: Studio, name: 'key' | 'energy'): Art {
  const { ink } = studio;
  return studio.icon(ICONS[name], { fill: ink.shade(PALETTE.brass, 0.9), stroke: ink.line(PALETTE.sepia), width: 1 });
}

/** For small sizes, on a square. */
export function keyIcon(studio: Studio): Art {
  return gilded(studio, 'key');
}

export function energyIcon(studio: Studio): Art {
  return gilded(studio, 'energy');
}

/** A place in turn order, on a disc. */
export function drawSeat(studio: Studio, sketch: Sketch, seat: number, centre: Point, radius: number): void {
  const { ink } = studio;
  const fill = ink.tint(PALETTE.brick, 1) ?? WHITE;
  sketch.circle(centre.x, centre.y, radius, { fill, stroke: ink.line(PALETTE.sepia), width: radius / 12 });
  drawNumber(studio, sketch, seat, { x: centre.x, y: centre.y - radius * 0.05 }, radius * 4.5, ink.reversed);
}

/** One of the signs `energy`, `key` and `step`, or else one of the game's drawings. */
export function signOrDrawing(studio: Studio, name: string, paint: DrawingPaint): Art {
  if (name === 'energy' || name === 'key') return gilded(studio, name);
  return studio.drawing(name === 'step' ? 'footprint' : name, paint);
}

/** The game's mark: a key in a hex. */
export function emblem(studio: Studio): Art {
  return studio.once('emblem', () => {
    const { ink } = studio;
    const centre = { x: radiusOf(20), y: 10 };
    const edge = { stroke: ink.line(PALETTE.sepia), width: 0.6 };
    return studio
      .sketch(2 * centre.x, 20)
      .path(hexPath(centre, 19.2), { fill: ink.tint(PALETTE.moss, 1) ?? WHITE, ...edge })
      .path(hexPath(centre, 16.8), { stroke: ink.line(PALETTE.brass, 0.6), width: 0.35 })
      .stamp(ornateKey(studio), centre.x + 0.2, centre.y - 0.2, 16.4, -35)
      .done();
  });
}
