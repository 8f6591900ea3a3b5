import { range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { segment } from '../../../../print/art/paths.js';
import { pawnMark } from '../../../../print/art/pieces.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { flat, lined, outline } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';

/** The launch field, which opens off the first corner and is a part of the origin. */
export const FIELD = { width: 68, height: 40 };
/** A mooring holds the foot of the largest pawn. */
const MOORING = { width: 14.6, height: 12 };
const PITCH = { x: 16, y: 13.6 };

/** A string of pennants that sags between its two ends. */
function bunting(studio: Studio, width: number): Art {
  const { ink } = studio;
  const count = Math.round(width / 3.6);
  const sag = (x: number): number => (8 * x * (width - x)) / width ** 2;
  const sketch = studio.sketch(width, 5.5);
  for (const [turn, hue] of [RED, WHITE, SKY].entries()) {
    const flags = range(0, count - 1)
      .filter((index) => index % 3 === turn)
      .map((index) => {
        const [from, to] = [((index + 0.1) * width) / count, ((index + 0.9) * width) / count];
        return `M${from} ${sag(from)}L${to} ${sag(to)}L${(from + to) / 2} ${sag((from + to) / 2) + 3.2}Z`;
      });
    sketch.path(flags.join(''), lined(ink, hue, 1, 0.18));
  }
  return sketch.path(`M0 0Q${width / 2} 4 ${width} 0`, outline(ink, 0.25)).done();
}

/** `gate` is the width of the corner above, which no line parts from the field. */
export function launchField(studio: Studio, gate: number): Art {
  const { ink } = studio;
  const { width, height } = FIELD;
  const ground = ink.tint(SUN, 0.45) ?? WHITE;
  const sketch = studio
    .sketch(width, height)
    .rect(box(0, 0, width, height), { ...lined(ink, SUN, 0.45, 0.75), join: 'miter' })
    .path(segment(0.38, 0, Math.min(gate, width) - 0.3, 0), { stroke: ground, width: 1.2 })
    .put(bunting(studio, 41), 0.4, 3.2)
    .path(segment(41.4, 2.4, 41.4, 10), outline(ink, 0.4))
    .frame(studio.drawing('windsock', flat(ink, RED, 1, 2.5)), box(45, 1.8, 9, 8.2))
    .stamp(marquee(studio), 60.5, 6, 11);
  for (const [seat, pawn] of PAWNS.entries()) {
    const [x, y] = [width / 2 + ((seat % 4) - 1.5) * PITCH.x, 18 + Math.floor(seat / 4) * PITCH.y];
    const pad = box(x - MOORING.width / 2, y - MOORING.height / 2, MOORING.width, MOORING.height);
    sketch
      .rect(pad, { fill: ink.tint(SUN, 0.14), stroke: ink.line(NAVY, 0.7), width: 0.25, dash: '0.9 0.6' }, 2)
      .stamp(pawnMark(studio, pawn), x, y, 5);
  }
  return sketch.done();
}

function marquee(studio: Studio): Art {
  const { ink } = studio;
  const tent = 'M1 9V5.4H0L6 1.8L12 5.4H11V9Z';
  return studio
    .sketch(12, 9)
    .path(tent, { fill: WHITE })
    .path('M6 1.8L1.7 5.4V9H3.4V5.4ZM6 1.8L8.6 5.4V9H10.3V5.4ZM6 1.8L5.1 5.4H6.9ZM6 0l2.2.6L6 1.2Z', flat(ink, RED))
    .path('M6 5.4L4.4 9H7.6Z', flat(ink, NAVY))
    .path(`${tent}M1 5.4H11M6 0V1.8`, outline(ink, 0.3))
    .done();
}
