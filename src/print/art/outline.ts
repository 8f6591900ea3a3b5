import svgpath from 'svgpath';
import { type Box, box } from '../geometry.js';

/** Path data reduced to the four steps that PDF has. */
export type Step =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

/** Enough points along a curve to find its extent to a thousandth of its length. */
const SAMPLES = 12;

/** pdfkit reads path data too, but bends quadratic curves wrongly. */
export function stepsOf(data: string): Step[] {
  const path = svgpath(data);
  if (path.err) throw new Error(`${path.err} in ${data.slice(0, 80)}`);
  const steps: Step[] = [];
  path
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      if (segment[0] === 'M' || segment[0] === 'L' || segment[0] === 'C') steps.push(segment);
      else if (segment[0] === 'H') steps.push(['L', segment[1], y]);
      else if (segment[0] === 'V') steps.push(['L', x, segment[1]]);
      else if (segment[0] === 'Q') {
        const [, pullX, pullY, toX, toY] = segment;
        const near = (end: number, pull: number): number => (end + 2 * pull) / 3;
        steps.push(['C', near(x, pullX), near(y, pullY), near(toX, pullX), near(toY, pullY), toX, toY]);
      } else steps.push(['Z']);
    });
  return steps;
}

/** What a path really covers, which its control points may overstate. */
export function boundsOf(steps: readonly Step[]): Box {
  let [left, top, right, bottom, x, y] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
  const reach = (across: number, down: number): void => {
    left = Math.min(left, across);
    right = Math.max(right, across);
    top = Math.min(top, down);
    bottom = Math.max(bottom, down);
  };
  for (const step of steps) {
    if (step[0] === 'Z') continue;
    if (step[0] === 'C') {
      for (let sample = 1; sample < SAMPLES; sample++) {
        const t = sample / SAMPLES;
        reach(cubic(t, x, step[1], step[3], step[5]), cubic(t, y, step[2], step[4], step[6]));
      }
    }
    x = step[0] === 'C' ? step[5] : step[1];
    y = step[0] === 'C' ? step[6] : step[2];
    reach(x, y);
  }
  return box(left, top, right - left, bottom - top);
}

function cubic(t: number, from: number, first: number, second: number, to: number): number {
  const rest = 1 - t;
  return rest * rest * (rest * from + 3 * t * first) + t * t * (3 * rest * second + t * to);
}
