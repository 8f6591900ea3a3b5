import type { PictureRef } from '../../core/pictures.js';
import type { Art } from '../art/art.js';
import { type DrawingPaint, drawingArt } from '../art/drawings.js';
import type { Ink } from '../art/ink.js';
import type { Sketch } from '../art/sketch.js';
import { type Size, shrunk } from '../geometry.js';
import type { PrintHost } from '../host.js';

export interface PictureStyle {
  /** How a photograph meets its box: `cover`, the default, crops it. A drawing is always shown whole. */
  readonly fit?: 'contain' | 'cover';
  /** For `icon:NAME`, which is otherwise in the colour of text. */
  readonly paint?: DrawingPaint;
  /** Millimetres kept clear round a picture that is shown whole, for a window that is not square. */
  readonly padding?: number;
}

interface Tools {
  readonly ink: Ink;
  sketch(width: number, height: number): Sketch;
  once(key: string, draw: () => Art): Art;
}

export function openPictures(host: PrintHost, { ink, sketch, once }: Tools) {
  const notes = new Set<string>();
  return {
    picture(ref: PictureRef | undefined, size: Size, style: PictureStyle = {}): Art | undefined {
      if (ref === undefined) return undefined;
      const { paint = { fill: ink.shade(ink.text) }, padding = 0 } = style;
      const data = host.drawings('all')[ref.source.replace('icon:', '')];
      if (typeof data !== 'string') {
        notes.add(`${ref.where}: there is no drawing ${ref.source}.`);
        return undefined;
      }
      const art = once(`${ref.source} ${JSON.stringify(paint)}`, () => drawingArt(sketch, data, paint));
      return sketch(size.width, size.height).frame(art, shrunk(size, padding)).done();
    },
    pictureNotes: () => [...notes],
  };
}
