import type { Inset, Label } from '../art/art.js';
import type { Box, Point } from '../geometry.js';

/** Where some art's own coordinates lie on the page: its origin, its scale and its turn in degrees. */
export interface Placement extends Point {
  readonly scale: number;
  readonly turn: number;
}

export function onPage(placement: Placement, x: number, y: number): Point {
  const [a, b, c, d, e, f] = matrixOf(placement);
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function matrixOf({ x, y, scale, turn }: Placement): [number, number, number, number, number, number] {
  const radians = (turn * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians) * scale, Math.sin(radians) * scale];
  return [cos, sin, -sin, cos, x, y];
}

function within(outer: Placement, mark: Inset | Label, scale: number, origin: Point): Placement {
  const anchor = { ...onPage(outer, mark.x, mark.y), scale: outer.scale * scale, turn: (outer.turn + mark.turn) % 360 };
  return { ...anchor, ...onPage(anchor, origin.x, origin.y) };
}

export function insetPlacement(outer: Placement, inset: Inset): Placement {
  return within(outer, inset, inset.scale, { x: -inset.art.width / 2, y: -inset.art.height / 2 });
}

/** Its origin is the start of the baseline. */
export function labelPlacement(outer: Placement, label: Label): Placement {
  return within(outer, label, 1, label.shift);
}

/** The upright box on the page that holds a box of some art. */
export function boundsOnPage(placement: Placement, { x, y, width, height }: Box): Box {
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => onPage(placement, across, down)));
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}
