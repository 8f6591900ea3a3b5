/** Every length in the print layer is in millimetres, except type sizes, which are in points. */
export const MM_PER_INCH = 25.4;
export const MM_PER_POINT = MM_PER_INCH / 72;
/** Poker cards fit Letter exactly, so a fit must forgive this much rounding. */
export const ROUNDING = 0.01;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Box = Point & Size;

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** A box with `by` taken off each side. A negative length grows it. */
export function shrunk(outer: Size & Partial<Point>, by: number): Box {
  return box((outer.x ?? 0) + by, (outer.y ?? 0) + by, outer.width - 2 * by, outer.height - 2 * by);
}

export function centreOf(outer: Size & Partial<Point>): Point {
  return { x: (outer.x ?? 0) + outer.width / 2, y: (outer.y ?? 0) + outer.height / 2 };
}

/** The scale at which a size just fits inside another, or just covers it. */
export function scaleTo(inner: Size, outer: Size, fit: 'contain' | 'cover' = 'contain'): number {
  return (fit === 'cover' ? Math.max : Math.min)(outer.width / inner.width, outer.height / inner.height);
}

export function sideways({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function fits(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width + ROUNDING && inner.height <= outer.height + ROUNDING;
}

/** How many items of a length, with gaps between, fit in a span. */
export function countIn(span: number, length: number, gap = 0): number {
  return Math.max(0, Math.floor((span + gap + ROUNDING) / (length + gap)));
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A length for a message or a caption, with no more digits than a ruler shows. */
export function formatLength(length: number): string {
  return String(Math.round(length * 100) / 100);
}

export function formatSize({ width, height }: Size): string {
  return `${formatLength(width)}×${formatLength(height)} mm`;
}
