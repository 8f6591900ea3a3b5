import type { Size } from './geometry.js';
import type { Image } from './pictures/image.js';
import type { Kerning } from './text/kerning.js';

/** The folder of templates that every game uses. */
export const COMMON = 'common';

/** A file of the user's or ours, with the name that messages call it by. */
export interface TemplateSource {
  readonly path: string;
  readonly text: string;
}

export interface FontSource {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** All that printing needs from the place where it runs. Nothing else in printing reads a file. */
export interface PrintHost {
  /** One of the faces that the build picked, by its file's name without the ending. */
  font(name: string): Uint8Array;
  /** What the build measured of that face. Without it, text comes out the same but is set more slowly. */
  kerning?(name: string): Kerning;
  /** The user's font, for characters that ours lack. */
  userFont(): FontSource | undefined;
  /** One of our templates, by a name such as `common/words.hbs`, if there is such a file. */
  template(name: string): TemplateSource | undefined;
  /** The code that Handlebars made of a text at build time, if that is one of our sheets or phrases. */
  precompiled?(text: string): string | undefined;
  /** The user's version of a template, if they have one. */
  userTemplate(name: string): TemplateSource | undefined;
  /** The DOM that svg.js draws on. */
  window(): Window;
  /** Path data by name: the drawings that the games list, or all of game-icons.net's, which are slow to load. */
  drawings(which: 'picked' | 'all'): Readonly<Record<string, string>>;
  /** Why a designer's drawing can't be had, from a host that holds only some of them. */
  lacksDrawing?(name: string): string;
  /** A designer's picture file, with enough pixels for that room. Throws a Problem if it can't be used. */
  picture(path: string, room: Size): Promise<Image>;
  /** Text of one-byte characters as a zlib stream, if this host is quicker at that than pdfkit. */
  deflate?(text: string): Uint8Array;
  /** Renders an SVG to so many pixels. */
  png(svg: string, pixels: Size, dpi: number): Promise<Uint8Array>;
}
