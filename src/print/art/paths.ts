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
