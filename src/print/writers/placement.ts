import type { Inset, Label } from '../art/art.js';
import type { Box, Point } from '../geometry.js';

/** Where some art's own coordinates lie on the page: its origin, its scale and its turn in degrees. */
export interface Placement extends Point {
  readonly scale: number;
  readonly turn: number;
}

function onPage({ x: left, y: top, scale, turn }: Placement, x: number, y: number): Point {
  const cos = Math.cos((turn * Math.PI) / 180) * scale;
  const sin = Math.sin((turn * Math.PI) / 180) * scale;
  return { x: left + cos * x - sin * y, y: top + sin * x + cos * y };
}

export function matrixOf({ x, y, scale, turn }: Placement): [number, number, number, number, number, number] {
  const { x: cos, y: sin } = onPage({ x: 0, y: 0, scale, turn }, 1, 0);
  return [cos, sin, -sin, cos, x, y];
}

function within(outer: Placement, mark: Inset | Label, by: number, origin: Point): Placement {
  const scale = outer.scale * by;
  const turn = (outer.turn + mark.turn) % 360;
  const anchor = onPage(outer, mark.x, mark.y);
  const { x, y } = onPage({ x: anchor.x, y: anchor.y, scale, turn }, origin.x, origin.y);
  return { x, y, scale, turn };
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
