import { MM_PER_POINT, type Point } from '../geometry.js';
import type { Studio } from '../studio.js';
import { SMALLEST_TYPE } from '../text/fit.js';
import { segment } from './paths.js';
import type { Sketch } from './sketch.js';

/** Numbers that read as others upside down, as 6, 9 and 68 do, with any letter before them. Our 1s don't turn over. */
const TURNS_OVER = /^\D?[689]*[69][689]*$/;

/** A number or an id that is read from every side of the table, underlined if it could be taken for another. */
export function drawNumber(
  studio: Studio,
  sketch: Sketch,
  number: number | string,
  { x, y }: Point,
  wanted: number,
  colour = studio.ink.text,
): void {
  const [text, size] = [String(number), Math.max(SMALLEST_TYPE, wanted)];
  sketch.label(text, x, y, { size, face: 'numerals', align: 'middle', colour });
  if (!TURNS_OVER.test(text)) return;
  const em = size * MM_PER_POINT;
  const [half, below] = [studio.measure(text, size, 'numerals') / 2, y + 0.47 * em];
  sketch.path(segment(x - half, below, x + half, below), { stroke: colour, width: 0.075 * em });
}
