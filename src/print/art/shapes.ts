import { Ellipse, Path, Rect, type Shape } from '@svgdotjs/svg.js';
import type { Box } from '../geometry.js';
import type { Paint } from './ink.js';
import { rounded } from './paths.js';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** svg.js's `attr` tests every value for being a colour, a picture or a hook, which adds up over a deck's shapes. */
function withAttributes(shape: Shape, attributes: Attributes): Shape {
  for (const name in attributes)
    if (attributes[name] !== undefined) shape.node.setAttribute(name, `${attributes[name]}`);
  return shape;
}

export function pathShape(data: string): Shape {
  return withAttributes(new Path(), { d: data });
}

export function rectShape({ x, y, width, height }: Box, radius = 0): Shape {
  const rx = radius > 0 ? rounded(Math.min(radius, width / 2, height / 2)) : undefined;
  return withAttributes(new Rect(), {
    x: rounded(x),
    y: rounded(y),
    width: rounded(width),
    height: rounded(height),
    rx,
  });
}

export function ellipseShape(x: number, y: number, across: number, down: number): Shape {
  return withAttributes(new Ellipse(), { cx: rounded(x), cy: rounded(y), rx: rounded(across), ry: rounded(down) });
}

export function painted(shape: Shape, paint: Paint): Shape {
  const { fill, stroke, width = 0.2, dash, join = 'round', cap, rule = 'evenodd' } = paint;
  withAttributes(shape, fill === undefined ? { fill: 'none' } : { fill, 'fill-rule': rule });
  if (stroke === undefined) return shape;
  return withAttributes(shape, {
    stroke,
    'stroke-width': rounded(width),
    'stroke-linecap': cap,
    'stroke-linejoin': join,
    'stroke-dasharray': dash,
  });
}
