import svgpath from 'svgpath';
import { type Box, box } from '../geometry.js';

/** Path data reduced to the four steps that PDF has. */
export type Step =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

/** The steps of drawings and their parts, which are most of a deck's path data. */
const known = new Map<string, readonly Step[]>();

/** pdfkit reads path data too, but bends quadratic curves wrongly, so here they become cubic ones. */
export function stepsOf(data: string): readonly Step[] {
  return known.get(data) ?? read(data);
}

function read(data: string): Step[] {
  const path = svgpath(data);
  if (path.err) throw new Error(`${path.err}, in the path ${data.slice(0, 80)}`);
  // Each call is a pass over the whole path, so it is made only for a path that has such steps.
  if (/[a-z]/.test(data)) path.abs();
  if (/[st]/i.test(data)) path.unshort();
  if (/a/i.test(data)) path.unarc();
  if (!/[hvqt]/i.test(data)) return path.segments as Step[];
  const steps: Step[] = [];
  path.iterate((step, _, x, y) => {
    if (step[0] === 'H') steps.push(['L', step[1], y]);
    else if (step[0] === 'V') steps.push(['L', x, step[1]]);
    else if (step[0] === 'Q') {
      const [, byX, byY, toX, toY] = step;
      steps.push(['C', (x + 2 * byX) / 3, (y + 2 * byY) / 3, (toX + 2 * byX) / 3, (toY + 2 * byY) / 3, toX, toY]);
    } else steps.push(step as Step);
  });
  return steps;
}

/** `stepsOf` for one of the game-icons drawings. They are long and few, so each is read once. */
export function drawingSteps(data: string): readonly Step[] {
  const steps = stepsOf(data);
  known.set(data, steps);
  return steps;
}

/** Some of a drawing's steps as path data, which is then never read again. */
export function formatSteps(steps: readonly Step[], round: (length: number) => number): string {
  const written = steps.map((step) => step.map((part) => (typeof part === 'number' ? round(part) : part)));
  const data = written.map((step) => step.join(' ')).join('');
  known.set(data, written as unknown as Step[]);
  return data;
}

/** A path cut before each move. */
export function loopsOf(steps: readonly Step[]): Step[][] {
  const loops: Step[][] = [];
  for (const step of steps) {
    if (step[0] === 'M') loops.push([]);
    loops.at(-1)?.push(step);
  }
  return loops;
}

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
