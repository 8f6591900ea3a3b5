import type { BaseRules } from '../../../core/design/rules.js';
import { at } from '../../../core/lists.js';
import { demand } from '../../../core/problem.js';
import { findEntry } from '../../../games/index.js';
import { type Art, imagesWithin } from '../../../print/art/art.js';
import { WHITE } from '../../../print/art/ink.js';
import type { Size } from '../../../print/geometry.js';
import { openStudio } from '../../../print/studio.js';
import { writeSvg } from '../../../print/writers/svg.js';
import { paint } from './canvas.js';
import { type Shelf, workerHost } from './host.js';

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

export interface KeptPage extends Size {
  readonly number: number;
}

/** What this worker has made. Only the pages that are looked at become pictures. */
const kept: Art[] = [];

export function keepPages(pages: readonly Art[]): KeptPage[] {
  return pages.map((page) => ({ width: page.width, height: page.height, number: kept.push(page) - 1 }));
}

/** `width` is in pixels. */
export function pagePicture(number: number, width: number): Promise<Blob> {
  const page = at(kept, number);
  return pictureOf(page, width / page.width);
}

/** A board gets this many, which keeps it sharp when a phone zooms in. */
const PIXELS = 3e6;
/** Pixels to the millimetre, for a board so large that it needs more. */
const LEAST_DENSITY = 7;

export async function boardPicture(shelf: Shelf, game: string, rules: BaseRules, players: number): Promise<Blob> {
  const kit = await demand(findEntry(game)).kit();
  const art = kit.scene?.(openStudio(game, { ink: 'colour', host: workerHost(shelf) }, kit), rules, players);
  if (art === undefined) return new Blob([]);
  return pictureOf(art, Math.max(LEAST_DENSITY, Math.sqrt(PIXELS / (art.width * art.height))));
}
