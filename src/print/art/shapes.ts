import { Ellipse, Path, Rect, type Shape } from '@svgdotjs/svg.js';
import type { Box } from '../geometry.js';
import type { Paint } from './ink.js';
import { rounded } from './paths.js';

export function pathShape(data: string): Shape {
  return new Path().attr('d', data);
}

export function rectShape({ x, y, width, height }: Box, radius = 0): Shape {
  const rect = new Rect().attr({ x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) });
  return radius > 0 ? rect.attr('rx', rounded(Math.min(radius, width / 2, height / 2))) : rect;
}

export function ellipseShape(x: number, y: number, across: number, down: number): Shape {
  return new Ellipse().attr({ cx: rounded(x), cy: rounded(y), rx: rounded(across), ry: rounded(down) });
}

export function painted(shape: Shape, paint: Paint): Shape {
  const { fill, stroke, width = 0.2, dash, join = 'round', cap, rule = 'evenodd' } = paint;
  shape.attr(fill === undefined ? { fill: 'none' } : { fill, 'fill-rule': rule });
  if (stroke === undefined) return shape;
  return shape.stroke({ color: stroke, width: rounded(width), linejoin: join, linecap: cap, dasharray: dash });
}
