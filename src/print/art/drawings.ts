import type { Art } from './art.js';
import type { Paint } from './ink.js';
import { rounded } from './paths.js';
import type { Sketch } from './sketch.js';
import { boundsOf, drawingSteps, formatSteps, loopsOf } from './steps.js';

/** The longer side of a drawing's art, so that a line's width is a percentage of it. */
const DRAWING_SIZE = 100;

export interface DrawingPaint extends Paint {
  /** Fills the holes that the drawing encloses, so that what lies behind doesn't show through. */
  readonly under?: string;
  /** A rim round the drawing in the colour `under`, to set it off from a busy ground. */
  readonly halo?: number;
  /** A heavier line that goes down first, and so shows only round the outside. */
  readonly rim?: { readonly stroke: string; readonly width: number };
}

/** Path data as art that is exactly as large as what it covers. */
export function drawingArt(
  sketch: (width: number, height: number) => Sketch,
  data: string,
  { under, halo = 0, rim, ...paint }: DrawingPaint,
): Art {
  const steps = drawingSteps(data);
  const bounds = boundsOf(steps);
  const scale = DRAWING_SIZE / Math.max(bounds.width, bounds.height);
  const art = sketch(bounds.width * scale, bounds.height * scale);
  return art
    .group({ x: -bounds.x * scale, y: -bounds.y * scale, scale }, (group) => {
      if (rim) group.path(data, { ...rim, width: rim.width / scale });
      if (under !== undefined) {
        const glow = halo > 0 && { stroke: under, width: (2 * halo) / scale };
        for (const loop of loopsOf(steps))
          group.path(formatSteps(loop, rounded), { fill: under, rule: 'nonzero', ...glow });
      }
      group.path(data, { rule: 'nonzero', ...paint, width: (paint.width ?? 1) / scale });
    })
    .done();
}
