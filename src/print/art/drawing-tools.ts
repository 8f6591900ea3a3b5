import { registerWindow } from '@svgdotjs/svg.js';
import type { PrintHost } from '../host.js';
import type { Images } from '../pictures/load.js';
import { type Gallery, openGallery } from '../pictures/pictures.js';
import type { Typeface } from '../text/fonts.js';
import type { Art } from './art.js';
import { type DrawingPaint, drawingArt } from './drawings.js';
import type { Ink, Paint } from './ink.js';
import { Sketch } from './sketch.js';

/** A studio's methods for drawing, as opposed to those for text. */
export interface DrawingTools extends Gallery {
  readonly ink: Ink;
  sketch(width: number, height: number): Sketch;
  /** Draws art the first time that its key is asked for, and shares it from then on. */
  once(key: string, draw: () => Art): Art;
  /** The same for art that follows from its key and the ink alone, which is kept for later prints, as under `--watch`. */
  always(key: string, draw: () => Art): Art;
  /** Path data on a square of 24, in a hue or with a paint given in those units. */
  icon(data: string, paint: string | Paint): Art;
  /** One of the drawings that the games list, cropped to its true bounds, with a longer side of 100. */
  drawing(name: string, paint: string | DrawingPaint): Art;
}

/** The side of the square that every icon is drawn in. */
const ICON_SIZE = 24;

/** By ink, and then by key. */
const lasting = new Map<string, Map<string, Art>>();

export function drawingTools(host: PrintHost, typeface: Typeface, ink: Ink, images?: Images): DrawingTools {
  const window = host.window();
  registerWindow(window, window.document);
  const inkName = [ink.mode, ink.text, ink.soft, ink.faint].join();
  const forInk = lasting.get(inkName) ?? new Map<string, Art>();
  lasting.set(inkName, forInk);
  const sketch = (width: number, height: number): Sketch => new Sketch(typeface, ink.text, width, height);
  const drawn = new Map<string, Art>();
  const once: DrawingTools['once'] = (key, draw) => {
    const art = drawn.get(key) ?? draw();
    drawn.set(key, art);
    return art;
  };
  // A user's font can change between prints, and words that came out wrong must be reported by each.
  const always: DrawingTools['always'] = (key, draw) =>
    (typeface.hasUserFont ? undefined : forInk.get(key)) ??
    once(key, () => {
      const before = typeface.mishaps();
      const art = draw();
      if (!typeface.hasUserFont && typeface.mishaps() === before) forInk.set(key, art);
      return art;
    });
  return {
    ink,
    sketch,
    once,
    always,
    icon: (data, paint) =>
      always(`${data} ${JSON.stringify(paint)}`, () =>
        sketch(ICON_SIZE, ICON_SIZE)
          .path(data, typeof paint === 'string' ? ink.solid(paint, 1.1) : paint)
          .done(),
      ),
    drawing: (name, paint) =>
      always(`drawing ${name} ${JSON.stringify(paint)}`, () => {
        const data = host.drawings('picked')[name];
        if (data === undefined) throw new Error(`The drawing "${name}" is in no game's kit/drawings.ts.`);
        return drawingArt(sketch, data, typeof paint === 'string' ? { fill: ink.shade(paint) } : paint);
      }),
    ...openGallery(host, { ink, images, sketch, once }),
  };
}
