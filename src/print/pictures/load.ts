import { ICON_PREFIX, type PictureRef, type Pictures } from '../../core/design/pictures.js';
import { Problem } from '../../core/problem.js';
import type { Size } from '../geometry.js';
import { pixelsOf } from '../layout/pixels.js';
import type { Part, PrintOptions } from '../options.js';
import type { Image } from './image.js';

/** Picture files by their paths, or why each can't be used. */
export type Images = ReadonlyMap<string, Image | Problem>;

const LEAST_DPI = 300;

/** For each file that some parts show, the most paper that it may take. */
function roomsOf(
  { cards = [], backs = [], back, cover }: Pictures,
  parts: readonly Part[],
  { cardSize, paper }: Pick<PrintOptions, 'cardSize' | 'paper'>,
): Map<string, Size> {
  const rooms = new Map<string, Size>();
  const add = (part: Part, refs: readonly (PictureRef | undefined)[], { width, height }: Size): void => {
    for (const ref of parts.includes(part) ? refs : []) {
      if (!ref || ref.source.startsWith(ICON_PREFIX)) continue;
      const known = rooms.get(ref.source) ?? { width, height };
      rooms.set(ref.source, { width: Math.max(width, known.width), height: Math.max(height, known.height) });
    }
  };
  // A front leaves room for its words, and the cover is a band across the head of the rules.
  add('cards', cards, { ...cardSize, height: 0.7 * cardSize.height });
  add('cards', [back, ...backs], cardSize);
  add('rules', [cover], { ...paper, height: paper.height / 3 });
  add('box', [cover], cardSize);
  return rooms;
}

/** Drawing can't wait for a file, so all are read first. One at a time keeps only one photograph's pixels in memory. */
export async function loadImages(
  pictures: Pictures,
  parts: readonly Part[],
  options: Pick<PrintOptions, 'cardSize' | 'paper' | 'dpi' | 'host'>,
  dpi = Math.max(LEAST_DPI, options.dpi),
): Promise<Images> {
  const images = new Map<string, Image | Problem>();
  for (const [path, room] of roomsOf(pictures, parts, options)) {
    try {
      images.set(path, await options.host.picture(path, pixelsOf(room, dpi)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      images.set(path, error);
    }
  }
  return images;
}
