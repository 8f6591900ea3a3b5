import { Matrix } from '@svgdotjs/svg.js';
import { type Box, type Point, type Size, scaleTo } from '../geometry.js';
import type { Art, Inset, Label, Tag } from './art.js';
import { pathShape, rectShape } from './shapes.js';

/** A box, perhaps with round corners, or any path data, in the coordinates of the sketch being drawn on. */
export type Clip = (Box & { readonly radius?: number }) | string;

export interface Placing {
  readonly scale?: number;
  /** Degrees clockwise. */
  readonly turn?: number;
  /** Swaps left and right, before turning. */
  readonly mirror?: boolean;
  readonly clip?: Clip;
  readonly tag?: Tag;
}

export type Grouping = Placing & Partial<Point>;

export interface Fitting extends Omit<Placing, 'scale'> {
  /** `cover` fills the box and crops the rest. */
  readonly fit?: 'contain' | 'cover';
  /** How the art is aligned in a box with room to spare: 0 is left or top, 1 right or bottom. Centred unless given. */
  readonly align?: Partial<Point>;
}

/** Art with its point `origin` at `position`. */
export function insetOf(art: Art, origin: Point, position: Point, placing: Placing): Inset {
  const { scale = 1, turn = 0, mirror = false, clip, tag } = placing;
  const matrix = new Matrix(1, 0, 0, 1, -origin.x, -origin.y)
    .scaleO(mirror ? -scale : scale, scale, 0, 0)
    .rotateO(turn)
    .translateO(position.x, position.y);
  if (clip === undefined) return { kind: 'inset', art, matrix, tag };
  if (typeof clip === 'string') return { kind: 'inset', art, matrix, tag, clip: pathShape(clip) };
  return { kind: 'inset', art, matrix, tag, clip: rectShape(clip, clip.radius), window: clip };
}

/** The centre and the placing that fit a size to a box. It is fitted first and turned afterwards. */
export function fitted(size: Size, area: Box, { fit, align, ...placing }: Fitting): Placing & Point {
  const scale = scaleTo(size, area, fit);
  const [width, height] = [size.width * scale, size.height * scale];
  return {
    ...(fit === 'cover' && { clip: area }),
    ...placing,
    scale,
    x: area.x + (area.width - width) * (align?.x ?? 0.5) + width / 2,
    y: area.y + (area.height - height) * (align?.y ?? 0.5) + height / 2,
  };
}

type LabelMatrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** From the start of a label's baseline to the art that holds it. */
export function labelMatrix({ x, y, turn, shift }: Label): LabelMatrix {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return [cos, sin, -sin, cos, x + cos * shift.x - sin * shift.y, y + sin * shift.x + cos * shift.y];
}
