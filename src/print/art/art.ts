import type { Box, Point, Size } from '../geometry.js';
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

/** Other art, with its centre at `x, y`. */
export interface Inset extends Point {
  readonly kind: 'inset';
  readonly art: Art;
  readonly scale: number;
  /** Degrees clockwise about its centre. */
  readonly turn: number;
  /** The only part to show, in the coordinates of the art that holds this inset. */
  readonly clip?: Box;
  readonly tag?: Tag;
}

/**
 * A drawing in millimetres that knows nothing of paper or file formats. Art nests, so an icon or a card
 * frame is drawn and converted once however often it appears. A whole page is art too.
 */
export interface Art extends Size {
  /** SVG elements, painted first. */
  readonly shapes: string;
  /** Painted in order, on top of the shapes. */
  readonly marks: readonly (Label | Inset)[];
}

/** Art with the words that a screen reader says for it. */
export interface Picture {
  readonly art: Art;
  readonly alt: string;
}

export function figure(alt: string, parent?: Tag): Tag {
  return { role: 'Figure', alt, parent };
}
