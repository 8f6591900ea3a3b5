import type { G, Matrix, Shape } from '@svgdotjs/svg.js';
import type { Box, Point, Size } from '../geometry.js';
import type { InkMode } from '../options.js';
import type { Image } from '../pictures/image.js';
import type { Run } from '../text/fonts.js';

/** A node of a tagged PDF's structure. Marks that share a tag belong to one element. */
export interface Tag {
  readonly role: string;
  readonly parent?: Tag;
  readonly alt?: string;
}

/** One line of measured text. */
export interface Label extends Point {
  readonly kind: 'label';
  /** In the order of reading, while the runs go from left to right. */
  readonly words: string;
  readonly runs: readonly Run[];
  /** In points. */
  readonly size: number;
  readonly colour: string;
  /** Degrees clockwise about `x, y`. */
  readonly turn: number;
  /** From `x, y` to the start of the baseline, before turning. */
  readonly shift: Point;
  readonly tag?: Tag;
}

/** Shapes that were drawn one after another. */
export interface Shapes {
  readonly kind: 'shapes';
  readonly group: G;
}

/** Other art, moved, turned, scaled or mirrored. */
export interface Inset {
  readonly kind: 'inset';
  readonly art: Art;
  /** From its coordinates to those of the art that holds it. */
  readonly matrix: Matrix;
  /** The only part to show, in the coordinates of the art that holds it. */
  readonly clip?: Shape;
  /** The same part when it is a plain box, so that what lies outside can be skipped. */
  readonly window?: Box;
  readonly tag?: Tag;
}

/** How much of a designer's picture low ink prints. */
export const PALE_IMAGE = 0.5;

/** A designer's picture file, from the origin to this size. */
export interface ImageMark extends Size {
  readonly kind: 'image';
  readonly image: Image;
  readonly ink: InkMode;
}

export type Mark = Shapes | Label | Inset | ImageMark;

/**
 * A drawing in millimetres that knows nothing of paper or file formats. Art nests, so an icon or a card
 * frame is drawn and embedded once however often it appears. A whole page is art too.
 */
export interface Art extends Size {
  /** Painted in order. */
  readonly marks: readonly Mark[];
}

/** Art with the words that a screen reader says for it. */
export interface Picture {
  readonly art: Art;
  readonly alt: string;
}

/** Each once, however deep it lies and however often it is placed. */
export function imagesWithin(arts: readonly Art[]): ImageMark[] {
  const all = new Set(arts);
  for (const art of all) for (const mark of art.marks) if (mark.kind === 'inset') all.add(mark.art);
  return [...all].flatMap(({ marks }) => marks.filter((mark) => mark.kind === 'image'));
}

export function figure(alt: string, parent?: Tag): Tag {
  return { role: 'Figure', alt, parent };
}
