import { type Box, box } from '../geometry.js';
import type { Step } from './steps.js';

/** Enough points along a curve to find its extent to a thousandth of its length. */
const SAMPLES = 12;

/** What a path really covers, which its control points may overstate. */
export function boundsOf(steps: readonly Step[]): Box {
  let [left, top, right, bottom, x, y] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
  const reach = (across: number, down: number): void => {
    left = Math.min(left, across);
    right = Math.max(right, across);
    top = Math.min(top, down);
    bottom = Math.max(bottom, down);
  };
  const covers = (across: number, down: number): boolean =>
    across >= left && across <= right && down >= top && down <= bottom;
  for (const step of steps) {
    if (step[0] === 'C') reach(step[5], step[6]);
    else if (step[0] !== 'Z') reach(step[1], step[2]);
  }
  for (const step of steps) {
    if (step[0] === 'Z') continue;
    // A curve stays within its control points, so one whose points are all covered adds nothing.
    if (step[0] === 'C' && !(covers(step[1], step[2]) && covers(step[3], step[4]))) {
      for (let sample = 1; sample < SAMPLES; sample++) {
        const t = sample / SAMPLES;
        reach(cubic(t, x, step[1], step[3], step[5]), cubic(t, y, step[2], step[4], step[6]));
      }
    }
    x = step[0] === 'C' ? step[5] : step[1];
    y = step[0] === 'C' ? step[6] : step[2];
  }
  return box(left, top, right - left, bottom - top);
}

function cubic(t: number, from: number, first: number, second: number, to: number): number {
  const rest = 1 - t;
  return rest * rest * (rest * from + 3 * t * first) + t * t * (3 * rest * second + t * to);
}
