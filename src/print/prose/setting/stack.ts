import { sum } from '../../../core/lists.js';
import type { Tag } from '../../art/art.js';
import type { Sketch } from '../../art/sketch.js';
import { MM_PER_POINT } from '../../geometry.js';
import type { Studio } from '../../studio.js';
import type { Block } from '../prose.js';

/** A slice of prose that is never split between columns: a line, a table row or a figure. */
export interface Strip {
  readonly height: number;
  /** Space above it, dropped at the head of a column. */
  readonly gap: number;
  readonly keepWithNext?: boolean;
  /** Opens a section: the best place for a column to start, and for spare room to go. */
  readonly opens?: boolean;
  /** How much may be added above it to level its column, before that shows. */
  readonly give?: number;
  /** Starts a new column. */
  readonly breaks?: boolean;
  draw(sketch: Sketch, x: number, top: number): void;
}

export interface Setting {
  readonly studio: Studio;
  readonly width: number;
  /** Of body text, in points. */
  readonly size: number;
  readonly hue: string;
  readonly rtl: boolean;
  /** The most that a picture may be tall. */
  readonly tallest: number;
  readonly centred?: boolean;
  readonly parent?: Tag;
}

export function emOf({ size }: Setting): number {
  return size * MM_PER_POINT;
}

/** Draws strips one under another. */
export function drawStack(strips: readonly Strip[], sketch: Sketch, x: number, top: number): void {
  let y = top;
  for (const [index, strip] of strips.entries()) {
    y += index === 0 ? 0 : strip.gap;
    strip.draw(sketch, x, y);
    y += strip.height;
  }
}

export function stackHeight(strips: readonly Strip[]): number {
  return sum(strips.map((strip, index) => strip.height + (index === 0 ? 0 : strip.gap)));
}

/** Lays blocks out. Blocks that hold other blocks are handed this, which keeps their files from importing each other. */
export type Layout = (setting: Setting, blocks: readonly Block[]) => Strip[];

/** The left of something `width` wide that lies `offset` from where the setting's lines start. */
export function fromStart(setting: Setting, x: number, offset: number, width: number): number {
  return setting.rtl ? x + setting.width - offset - width : x + offset;
}

/** A strip that stands apart from the text above it. */
export function apart(setting: Setting, height: number, draw: Strip['draw']): Strip {
  return { height, gap: emOf(setting) * 0.65, give: emOf(setting) * 0.5, draw };
}
