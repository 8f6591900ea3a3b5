import { type Ink, type Paint, WHITE } from '../../../print/art/ink.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { type Box, box } from '../../../print/geometry.js';
import { SMALLEST_TYPE } from '../../../print/text/fit.js';
import type { BoxStyle } from '../../../print/text/labels.js';
import { NAVY } from './palette.js';

/** Flat colour that hides what is behind it. Low ink leaves it white, inside a line. */
export function flat(ink: Ink, hue: string, strength = 1, width = 0.25): Paint {
  const fill = ink.tint(hue, strength);
  return fill ? { fill } : { fill: WHITE, stroke: ink.line(hue === WHITE ? NAVY : hue, 0.6), width };
}

/** A navy line, which low ink draws finer. */
export function outline(ink: Ink, width: number): Paint {
  return { stroke: ink.line(NAVY), width: ink.mode === 'low' ? Math.min(width, 0.1 + width * 0.35) : width };
}

/** The same inside a navy line, in every ink. */
export function lined(ink: Ink, hue: string, strength: number, width: number): Paint {
  return { fill: ink.tint(hue, strength) ?? WHITE, ...outline(ink, width) };
}

/**
 * Fits words into art that will be shown at `scale`, so that the least size of type holds on the paper. What
 * a small board has no room for is shortened, with a warning.
 */
export function letter(sketch: Sketch, scale: number, text: string, area: Box, style: BoxStyle): void {
  const space = box(area.x * scale, area.y * scale, area.width * scale, area.height * scale);
  sketch.group({ scale: 1 / scale }, (group) =>
    group.fit(text, space, { shortenAt: SMALLEST_TYPE, ...style, size: style.size * scale }),
  );
}

/** A box with its corners stepped in twice. */
export function stepped({ x, y, width, height }: Box, step: number): string {
  const [across, down, s] = [width - 4 * step, height - 4 * step, step];
  return `M${x + 2 * s} ${y}h${across}v${s}h${s}v${s}h${s}v${down}h${-s}v${s}h${-s}v${s}h${-across}v${-s}h${-s}v${-s}h${-s}v${-down}h${s}v${-s}h${s}z`;
}
