import type { Point } from '../geometry.js';
import { rounded, through } from './paths.js';
import type { Sketch } from './sketch.js';

const HEAD = 2;

export interface ArrowStyle {
  readonly colour: string;
  /** How far the arrow bows to its right, as a share of its length. */
  readonly bend?: number;
  /** Left free at each end, for whatever stands there. */
  readonly clear?: number;
}

/** The point that lies `length` along the way from one point to another. */
function along(from: Point, to: Point, length: number): Point {
  const share = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrow(sketch: Sketch, from: Point, to: Point, { colour, bend = 0, clear = 0 }: ArrowStyle): void {
  const control = { x: (from.x + to.x) / 2 - (to.y - from.y) * bend, y: (from.y + to.y) / 2 + (to.x - from.x) * bend };
  const [tail, tip] = [along(from, control, clear), along(to, control, clear)];
  const neck = along(to, control, clear + HEAD);
  const [dx, dy] = [(tip.y - neck.y) / 2, (neck.x - tip.x) / 2];
  const paint = { stroke: colour, width: 0.55 };
  sketch
    .path(`${through([tail])}Q${[control.x, control.y, tip.x, tip.y].map(rounded).join(' ')}`, paint)
    .path(through([{ x: neck.x + dx, y: neck.y + dy }, tip, { x: neck.x - dx, y: neck.y - dy }]), paint);
}
