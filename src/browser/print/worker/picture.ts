import { type Art, imagesWithin } from '../../../print/art/art.js';
import { WHITE } from '../../../print/art/ink.js';
import { writeSvg } from '../../../print/writers/svg.js';
import { paint } from './canvas.js';

/** Half of what an iPhone allows a canvas. */
const MOST_PIXELS = 8e6;

/** Undefined before Safari 16.4, and where a browser scrambles canvases against fingerprinting. */
function whiteCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D | undefined {
  if (!('OffscreenCanvas' in globalThis)) return undefined;
  const canvas = new globalThis.OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen?.roundRect) return undefined;
  pen.fillStyle = WHITE;
  pen.fillRect(0, 0, width, height);
  return pen.getImageData(0, 0, 2, 2).data.every((value) => value > 250) ? pen : undefined;
}

/**
 * Art for the screen, at so many pixels to the millimetre. A browser parses and draws an SVG on the page's own thread,
 * which a sheet would hold for half a second on a phone, so SVG is only for what can't be painted here.
 */
export async function pictureOf(art: Art, density: number): Promise<Blob> {
  const [width, height] = [Math.ceil(art.width * density), Math.ceil(art.height * density)];
  const pen = width * height <= MOST_PIXELS && imagesWithin([art]).length === 0 && whiteCanvas(width, height);
  if (!pen) return new Blob([writeSvg({ art, alt: '' })], { type: 'image/svg+xml' });
  pen.scale(width / art.width, height / art.height);
  paint(pen, art);
  return pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 });
}
