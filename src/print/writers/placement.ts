import type { Label } from '../art/art.js';
import type { Point } from '../geometry.js';

/** Where a line of text lies in its art: the start of its baseline, its scale and its turn in degrees. */
export interface Placement extends Point {
  readonly scale: number;
  readonly turn: number;
}

export function matrixOf({ x, y, scale, turn }: Placement): [number, number, number, number, number, number] {
  const cos = Math.cos((turn * Math.PI) / 180) * scale;
  const sin = Math.sin((turn * Math.PI) / 180) * scale;
  return [cos, sin, -sin, cos, x, y];
}

export function labelPlacement({ x, y, turn, shift }: Label): Placement {
  const [cos, sin] = matrixOf({ x, y, scale: 1, turn });
  return { x: x + cos * shift.x - sin * shift.y, y: y + sin * shift.x + cos * shift.y, scale: 1, turn };
}
