import { at, range } from '../../core/lists.js';
import type { Point } from '../geometry.js';

/** A thousandth of a millimetre is finer than any printer, and keeps files short. */
export function rounded(length: number): number {
  return Math.round(length * 1000) / 1000;
}

/** Path data through some points. */
export function through(points: readonly Point[], closed = false): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}${closed ? 'Z' : ''}`;
}

export function segment(x1: number, y1: number, x2: number, y2: number): string {
  return through([
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);
}

/** The point at a distance from a centre, in degrees clockwise from straight up. */
export function polar({ x, y }: Point, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
}

export function circlePath({ x, y }: Point, radius: number): string {
  const half = (across: number): string => `a${[radius, radius, 0, 1, 0, across, 0].map(rounded).join(' ')}`;
  return `${through([{ x: x - radius, y }])}${half(2 * radius)}${half(-2 * radius)}Z`;
}

/** Path data for a smooth curve through some points (a Catmull–Rom spline). */
export function curveThrough(points: readonly Point[], closed = false): string {
  const count = points.length;
  const point = (index: number): Point =>
    at(points, closed ? (index + count) % count : Math.min(count - 1, Math.max(0, index)));
  const curves = points.slice(closed ? 0 : 1).map((_, index) => {
    const [before, from, to, after] = [point(index - 1), point(index), point(index + 1), point(index + 2)];
    const leaving = [from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6];
    const arriving = [to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6];
    return `C${[...leaving, ...arriving, to.x, to.y].map(rounded).join(' ')}`;
  });
  return `${through([point(0)])}${curves.join('')}${closed ? 'Z' : ''}`;
}

/** Path data for a sunburst. `turn` moves it round by a share of the gap from one ray to the next. */
export function rays(centre: Point, reach: number, count: number, turn = 0): string {
  const tip = (step: number): Point => polar(centre, reach, ((step + turn) * 360) / count);
  return range(0, count - 1)
    .map((ray) => through([centre, tip(ray + 0.25), tip(ray + 0.75)], true))
    .join('');
}
